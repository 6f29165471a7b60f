package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.NanoTime;

/** One request's traffic, for one thread: its body, its client's presence and its answer. */
final class Exchange {
  private static final HttpFields SAFEGUARDS =
      HttpFields.build()
          .put("Cache-Control", "no-store")
          .put(
              "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
                  + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
                  + " require-trusted-types-for 'script'")
          .put("Cross-Origin-Opener-Policy", "same-origin")
          .put("Cross-Origin-Resource-Policy", "same-origin")
          .put("Referrer-Policy", "same-origin")
          .put("X-Content-Type-Options", "nosniff")
          .asImmutable();

  /** A client that trickled its body would hold its place for ever. This many bytes earn 1 s. */
  private static final int SLOWEST_UPLOAD = 10_000;

  private static final int GRACE_SECONDS = 30;

  private final Request request;
  private final Response response;
  private final Callback done;
  private boolean unread = true;
  private boolean pipelined;

  Exchange(Request request, Response response, Callback done) {
    this.request = request;
    this.response = response;
    this.done = done;
    response.getHeaders().add(SAFEGUARDS);
    // A connection is silent while its job runs. A stalled read or write still times out.
    request.addIdleTimeoutListener(timeout -> false);
  }

  /** Reads the body, and tells the payer the size of each piece before it is kept. */
  byte[] body(int limit, IntConsumer payer) {
    checkSize(request.getLength(), limit);
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    byte[] piece = new byte[8192];
    // Closing this stream early would fail the connection, and the refusal with it.
    InputStream in = Request.asInputStream(request);
    try {
      for (int size = in.read(piece); size >= 0; size = in.read(piece)) {
        checkSize(body.size() + size, limit);
        if (NanoTime.secondsSince(request.getHeadersNanoTime())
            > GRACE_SECONDS + body.size() / SLOWEST_UPLOAD) {
          throw new Refusal(HttpStatus.REQUEST_TIMEOUT_408, "The body came too slowly");
        }
        payer.accept(size);
        body.write(piece, 0, size);
      }
    } catch (IOException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST_400, "The body did not arrive whole");
    }
    unread = false;
    return body.toByteArray();
  }

  private static void checkSize(long size, int limit) {
    if (size > limit) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          String.format(Locale.ROOT, "The request is larger than %,d bytes", limit));
    }
  }

  /**
   * Refuses if the client has closed its connection. Jetty reads nothing while a request runs, so
   * this must. If it takes a byte of a pipelined request, the answer ends the connection, and HTTP
   * has the client ask again.
   */
  void checkClient() throws IOException {
    int read = endPoint().fill(BufferUtil.allocate(1024));
    if (read < 0) {
      throw new IOException("The client left");
    }
    pipelined |= read > 0;
  }

  private EndPoint endPoint() {
    return request.getConnectionMetaData().getConnection().getEndPoint();
  }

  /** Sends a line ahead of the answer, which is then the last line, under the status 200. */
  void sendLine(String json) throws IOException {
    if (!response.isCommitted()) {
      response.getHeaders().put(HttpHeader.CONTENT_TYPE, Answer.JSON_LINES);
      response.getHeaders().put(HttpHeader.CONNECTION, "close");
    }
    Content.Sink.write(response, false, ByteBuffer.wrap((json + "\n").getBytes(UTF_8)));
  }

  /**
   * Sends the answer, and then discards any unread body. Most clients read nothing until they have
   * sent it all, so to close on them would lose the answer.
   */
  void send(Answer answer) {
    if (!response.isCommitted()) {
      response.setStatus(answer.status());
      HttpFields.Mutable headers = response.getHeaders();
      headers.put(HttpHeader.CONTENT_TYPE, answer.type());
      answer.headers().forEach(headers::put);
      if (pipelined) {
        headers.put(HttpHeader.CONNECTION, "close");
      }
    }
    Callback next =
        unread ? Callback.from(() -> Content.Source.consumeAll(request, done), done::failed) : done;
    response.write(true, ByteBuffer.wrap(answer.body()), next);
  }
}
