package dev.ductus.neural.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A bare mirror on this machine, which sends no ETag or commit header, and can misbehave. */
final class LoopbackHub implements AutoCloseable {
  record Request(String path, String range, String authorization) {}

  record Refusal(int status, Map<String, String> headers) {}

  /** What to answer in place of a file or of "api", once for each entry. */
  final Map<String, Queue<Refusal>> refusals = new ConcurrentHashMap<>();

  final Map<String, byte[]> files = new ConcurrentHashMap<>();
  final List<Request> requests = new CopyOnWriteArrayList<>();
  volatile int bytesPerReply = Integer.MAX_VALUE;
  volatile int stallsAt = Integer.MAX_VALUE;
  volatile boolean honoursRanges = true;
  volatile String redirectTo;
  volatile String listing;
  private final HttpServer server;

  LoopbackHub() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::reply);
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void refuse(String file, int times, int status, Map<String, String> headers) {
    refusals.put(
        file,
        new ConcurrentLinkedQueue<>(Collections.nCopies(times, new Refusal(status, headers))));
  }

  private void reply(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      String range = exchange.getRequestHeaders().getFirst("Range");
      requests.add(
          new Request(path, range, exchange.getRequestHeaders().getFirst("Authorization")));
      String file = path.startsWith("/api/") ? "api" : path.replaceFirst(".*/resolve/[^/]+/", "");
      Refusal refusal = refusals.containsKey(file) ? refusals.get(file).poll() : null;
      if (refusal != null) {
        refusal.headers().forEach(exchange.getResponseHeaders()::add);
        exchange.sendResponseHeaders(refusal.status(), -1);
        return;
      }
      byte[] body =
          file.equals("api") && listing != null ? listing.getBytes(UTF_8) : files.get(file);
      if (redirectTo != null) {
        exchange.getResponseHeaders().add("Location", redirectTo + path);
        exchange.sendResponseHeaders(302, -1);
        return;
      }
      int from =
          range == null || !honoursRanges ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
      if (body == null || from >= body.length) {
        exchange.sendResponseHeaders(body == null ? 404 : 416, -1);
        return;
      }
      if (from > 0) {
        String served = "bytes %d-%d/%d".formatted(from, body.length - 1, body.length);
        exchange.getResponseHeaders().add("Content-Range", served);
      }
      exchange.sendResponseHeaders(from > 0 ? 206 : 200, body.length - from);
      int length = Math.min(bytesPerReply, Math.min(body.length, stallsAt) - from);
      exchange.getResponseBody().write(body, from, length);
      exchange.getResponseBody().flush();
      // The server drops the connection of a reply that ends short.
      exchange.getResponseBody().close();
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
