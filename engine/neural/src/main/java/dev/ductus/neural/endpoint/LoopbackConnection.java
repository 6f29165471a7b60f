package dev.ductus.neural.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.net.InetAddresses;
import dev.ductus.BadInputException;
import dev.ductus.UnavailableException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Posts JSON to a server on this machine and nowhere else: it looks up no name, uses no proxy and
 * follows no redirect. A server may echo the text, so nothing that it sends enters an exception.
 */
final class LoopbackConnection {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A large model on a CPU, with other requests ahead, takes many minutes. */
  private static final Duration PATIENCE = Duration.ofMinutes(30);

  /** A status, and a body that is a missing node unless it was JSON. */
  record Answer(int status, JsonNode body) {}

  private final String origin;
  private final String root;
  private final @Nullable String model;
  private final HttpClient client;

  LoopbackConnection(String url, @Nullable String model) {
    URI uri = parse(url);
    this.origin = "http://" + literalHost(uri) + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    this.root = origin + uri.getRawPath().replaceFirst("(/v1(/chat/completions)?)?/*$", "");
    this.model = model;
    this.client =
        HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
  }

  private static URI parse(String url) {
    try {
      URI uri = new URI(url);
      if ("http".equalsIgnoreCase(uri.getScheme())
          && uri.getHost() != null
          && uri.getPort() <= 65_535
          && uri.getRawUserInfo() == null
          && uri.getRawQuery() == null
          && uri.getRawFragment() == null) {
        return uri;
      }
      throw malformed();
    } catch (URISyntaxException mayHoldAKey) {
      throw malformed();
    }
  }

  private static BadInputException malformed() {
    return new BadInputException(
        "The endpoint must be a plain http address on loopback, such as http://127.0.0.1:8080/v1");
  }

  /** Even localhost is not looked up, as a hosts file or a resolver could send it elsewhere. */
  private static String literalHost(URI uri) {
    String host = "localhost".equalsIgnoreCase(uri.getHost()) ? "127.0.0.1" : uri.getHost();
    if (!InetAddresses.isUriInetAddress(host)
        || !InetAddresses.forUriString(host).isLoopbackAddress()) {
      throw new BadInputException(
          ("The endpoint must be on loopback, so that text stays on this machine: localhost,"
                  + " 127.0.0.1 or [::1], not %s")
              .formatted(host));
    }
    return InetAddresses.toUriString(InetAddresses.forUriString(host));
  }

  /** Starts a request's body, which names the model if there is a choice of them. */
  ObjectNode request() {
    ObjectNode body = JSON.createObjectNode();
    return model == null ? body : body.put("model", model);
  }

  Answer post(String path, ObjectNode body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(root + path))
            .timeout(PATIENCE)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body.toString(), UTF_8))
            .build();
    try {
      HttpResponse<byte[]> response = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
      return new Answer(response.statusCode(), json(response.body()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The thread was interrupted");
    } catch (ConnectException e) {
      throw failure("takes no connection. Is it running?");
    } catch (HttpTimeoutException e) {
      throw failure("did not answer in time");
    } catch (IOException | IllegalArgumentException e) {
      throw failure("broke off its answer, or does not speak HTTP");
    }
  }

  private static JsonNode json(byte[] body) {
    try {
      return JSON.readTree(body);
    } catch (IOException notJson) {
      return MissingNode.getInstance();
    }
  }

  UnavailableException failure(String what) {
    return new UnavailableException("The server at " + origin + " " + what);
  }

  UnavailableException failure(Answer answer) {
    String hint =
        switch (answer.status()) {
          case 200 -> "The body is not what an OpenAI-style server sends";
          case 301, 302, 303, 307, 308 -> "Redirects are not followed";
          case 400, 404 -> "Check the address and the model's name";
          case 401, 403 -> "It wants an API key, and Ductus sends none";
          case 429, 503 -> "It is busy, or still loading its model";
          default -> "Its log may say why";
        };
    return failure("answered with HTTP status " + answer.status() + ". " + hint);
  }
}
