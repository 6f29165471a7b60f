package dev.ductus.server;

import static dev.ductus.server.Clients.awaitMetric;
import static dev.ductus.server.Clients.begin;
import static dev.ductus.server.Clients.get;
import static dev.ductus.server.Clients.post;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class WorkQueueTest {
  private static final String DETECT = "v1/detect";
  private static final String WAIT = "{\"detector\":\"probe\",\"text\":\"wait\"}";
  private static final Serving SERVING = Serving.of(Samples.KIT).withPort(0).withQueue(1);

  private static String head(long length) {
    return "POST /v1/detect HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + length + "\r\n\r\n";
  }

  @Test
  void aFullQueueRefusesEvenALargeRequestAndStillSaysHowItIs() throws Exception {
    try (Server server = SERVING.start()) {
      var first = begin(server, DETECT, WAIT);
      awaitMetric(server, "ductus_requests_running 1");
      var second = begin(server, DETECT, WAIT);
      awaitMetric(server, "ductus_requests_waiting 1");

      var third = post(server, DETECT, Map.of("detector", "probe", "text", "a ".repeat(2_000_000)));
      int health = get(server, "health").statusCode();
      Samples.GATE.release(2);

      assertThat(third.statusCode()).isEqualTo(429);
      assertThat(third.headers().firstValueAsLong("Retry-After").orElse(0)).isPositive();
      assertThat(health).isEqualTo(200);
      assertThat(first.join().statusCode()).isEqualTo(200);
      assertThat(second.join().statusCode()).isEqualTo(200);
      awaitMetric(server, "ductus_request_seconds_count{route=\"/v1/detect\",status=\"429\"} 1");
    }
  }

  @Test
  void bodiesShareABoundAndGiveItBack() {
    try (WorkQueue queue = new WorkQueue(1, 5, 100);
        WorkQueue.Place second = queue.admit()) {
      try (WorkQueue.Place first = queue.admit()) {
        first.hold(60);
        assertThatThrownBy(() -> second.hold(60)).hasMessageContaining("busy");
      }
      second.hold(100);
    }
  }

  @Test
  void workStopsWhenItsClientLeavesWhetherItRunsOrWaits() throws Exception {
    try (Server server = SERVING.start()) {
      try (Socket running = Clients.raw(server, head(WAIT.length()) + WAIT)) {
        awaitMetric(server, "ductus_requests_running 1");
        try (Socket waiting = Clients.raw(server, head(WAIT.length()) + WAIT)) {
          awaitMetric(server, "ductus_requests_waiting 1");
        }
        awaitMetric(server, "ductus_requests_waiting 0");
      }
      awaitMetric(server, "ductus_requests_running 0");
      awaitMetric(server, "ductus_request_seconds_count{route=\"/v1/detect\",status=\"499\"} 2");

      assertThat(post(server, DETECT, WAIT.replace("wait", "go")).statusCode()).isEqualTo(200);
    }
  }

  /** Returns the answers to requests that have all waited behind a client who then left. */
  private static List<String> afterWaiting(String... detectorsAndTexts) throws Exception {
    List<CompletableFuture<HttpResponse<String>>> pending = new ArrayList<>();
    try (Server server = SERVING.withQueue(8).start()) {
      try (Socket running = Clients.raw(server, head(WAIT.length()) + WAIT)) {
        awaitMetric(server, "ductus_requests_running 1");
        for (String request : detectorsAndTexts) {
          String[] parts = request.split(" ", 2);
          pending.add(begin(server, DETECT, Map.of("detector", parts[0], "text", parts[1])));
          awaitMetric(server, "ductus_requests_waiting " + pending.size());
        }
      }
      return pending.stream().map(answer -> answer.join().body()).toList();
    }
  }

  @Test
  void waitingTextsForOneDetectorAreBatchedAndEachGetsItsOwnAnswer() throws Exception {
    List<String> answers = afterWaiting("probe a", "probe:label=size bb", "probe ccc");

    assertThat(answers.get(0)).contains("\"length\":1", "1 of 2");
    assertThat(answers.get(1)).contains("\"size\":2", "1 of 1");
    assertThat(answers.get(2)).contains("\"length\":3", "1 of 2");
  }

  @Test
  void aBadTextFailsNoOtherInItsBatch() throws Exception {
    List<String> answers = afterWaiting("probe a", "probe  ", "probe ccc");

    assertThat(answers.get(0)).contains("\"length\":1");
    assertThat(answers.get(1)).contains("\"status\":400");
    assertThat(answers.get(2)).contains("\"length\":3");
  }

  @Test
  void shutdownAnswersWhatRunsAndWhatWaits() throws Exception {
    Server server = SERVING.start();
    var running = begin(server, DETECT, WAIT);
    awaitMetric(server, "ductus_requests_running 1");
    var waiting = begin(server, DETECT, WAIT);
    awaitMetric(server, "ductus_requests_waiting 1");

    var closed = CompletableFuture.runAsync(server::close, task -> new Thread(task).start());
    // Jetty ends silent connections a second into a shutdown, and must spare these.
    Thread.sleep(1500);
    boolean early = closed.isDone();
    Samples.GATE.release(2);
    closed.join();

    assertThat(early).isFalse();
    assertThat(running.join().body()).contains("\"length\":4");
    assertThat(waiting.join().body()).contains("\"length\":4");
  }

  @Test
  void lateWorkIsGivenUp() {
    try (Server server = SERVING.withTimeout(Duration.ofMillis(50)).start()) {
      var late = post(server, DETECT, WAIT);

      assertThat(late.statusCode()).isEqualTo(504);
      assertThat(late.body()).contains("not done within 0.05 s");
    }
  }

  @Test
  void aLargeBodyIsRefusedUnreadOrAsItPassesTheLimit() throws Exception {
    try (Server server = SERVING.withLargestRequest(1000).start();
        Socket declared = Clients.raw(server, head(10_000_000_000L))) {
      var unsized =
          HttpRequest.BodyPublishers.ofInputStream(
              () -> new ByteArrayInputStream(new byte[90_000]));
      var chunked =
          Clients.send(HttpRequest.newBuilder(server.address().resolve(DETECT)).POST(unsized));

      assertThat(new String(declared.getInputStream().readNBytes(12), UTF_8)).endsWith("413");
      assertThat(chunked.join().body()).contains("413", "1,000 bytes");
    }
  }
}
