package dev.ductus.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;

/** One kept connection. A real HTTP client would take more of the processor than the server. */
final class LoadClient implements Closeable {
  private static final String LENGTH = "Content-Length: ";

  private final Socket socket;
  private final BufferedReader in;

  LoadClient(URI server) throws IOException {
    socket = new Socket(server.getHost(), server.getPort());
    socket.setTcpNoDelay(true);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
  }

  /** Returns a whole request for the toxicity of a text, or of each of its lines. */
  static byte[] toxicity(String text, boolean lines) {
    String body =
        JsonNodeFactory.instance
            .objectNode()
            .put("detector", "toxicity")
            .put("text", text)
            .put("lines", lines)
            .toString();
    String head = "POST /v1/detect HTTP/1.1\r\nHost: localhost\r\n" + LENGTH;
    return (head + body.getBytes(UTF_8).length + "\r\n\r\n" + body).getBytes(UTF_8);
  }

  /** Sends a request, reads all of its answer and returns the status. */
  int ask(byte[] request) throws IOException {
    socket.getOutputStream().write(request);
    int status = Integer.parseInt(line().substring(9, 12));
    long length = 0;
    for (String header = line(); !header.isEmpty(); header = line()) {
      length =
          header.startsWith(LENGTH) ? Long.parseLong(header.substring(LENGTH.length())) : length;
    }
    if (in.skip(length) < length) {
      throw new EOFException();
    }
    return status;
  }

  private String line() throws IOException {
    String line = in.readLine();
    if (line == null) {
      throw new EOFException();
    }
    return line;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
