package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Ways to call a test's own server. */
final class Clients {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  interface Condition {
    boolean holds() throws IOException;
  }

  private Clients() {}

  static HttpResponse<String> get(Server server, String path) {
    return send(HttpRequest.newBuilder(server.address().resolve(path))).join();
  }

  /** Posts a string as it is, and anything else as JSON. */
  static HttpResponse<String> post(Server server, String path, Object body, String... headers) {
    return begin(server, path, body, headers).join();
  }

  static CompletableFuture<HttpResponse<String>> begin(
      Server server, String path, Object body, String... headers) {
    String text = body instanceof String raw ? raw : JSON.valueToTree(body).toString();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(server.address().resolve(path))
            .POST(HttpRequest.BodyPublishers.ofString(text));
    return send(headers.length == 0 ? request : request.headers(headers));
  }

  static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  /** Returns a response's last line. */
  static JsonNode json(HttpResponse<String> response) {
    try {
      return JSON.readTree(response.body().lines().reduce("", (earlier, later) -> later));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends what Java's own client would not, and leaves the connection open. */
  static Socket raw(Server server, String request) throws IOException {
    Socket socket = new Socket(server.address().getHost(), server.address().getPort());
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  static void await(String what, Condition condition) throws IOException, InterruptedException {
    long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    while (!condition.holds()) {
      if (System.nanoTime() > end) {
        throw new AssertionError("Waited in vain for " + what);
      }
      Thread.sleep(40);
    }
  }

  static void awaitMetric(Server server, String line) throws IOException, InterruptedException {
    await(line, () -> get(server, "metrics").body().contains(line + "\n"));
  }
}
