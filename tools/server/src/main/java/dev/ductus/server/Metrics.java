package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** Counts requests, in Prometheus's text format. No label holds anything that a client chose. */
final class Metrics {
  private record Tally(long requests, long nanos) {
    Tally plus(Tally other) {
      return new Tally(requests + other.requests, nanos + other.nanos);
    }
  }

  private final Map<String, Tally> byLabels = new ConcurrentSkipListMap<>();
  private final WorkQueue queue;
  private final ReviewStore reviews;

  Metrics(WorkQueue queue, ReviewStore reviews) {
    this.queue = queue;
    this.reviews = reviews;
  }

  void count(String route, int status, long startNanos) {
    byLabels.merge(
        "{route=\"" + route + "\",status=\"" + status + "\"} ",
        new Tally(1, System.nanoTime() - startNanos),
        Tally::plus);
  }

  Answer answer() {
    StringBuilder out = new StringBuilder("# TYPE ductus_request_seconds summary\n");
    byLabels.forEach(
        (labels, tally) -> {
          out.append("ductus_request_seconds_count" + labels + tally.requests() + "\n");
          out.append("ductus_request_seconds_sum" + labels + tally.nanos() / 1e9 + "\n");
        });
    Runtime jvm = Runtime.getRuntime();
    gauge(out, "ductus_requests_running", queue.running());
    gauge(out, "ductus_requests_waiting", queue.waiting());
    gauge(out, "ductus_reviews_open", reviews.size());
    gauge(out, "ductus_heap_used_bytes", jvm.totalMemory() - jvm.freeMemory());
    return Answer.of("text/plain;version=0.0.4;charset=utf-8", out.toString().getBytes(UTF_8));
  }

  private static void gauge(StringBuilder out, String name, long value) {
    out.append("# TYPE " + name + " gauge\n" + name + " " + value + "\n");
  }
}
