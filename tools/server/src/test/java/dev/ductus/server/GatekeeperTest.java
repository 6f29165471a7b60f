package dev.ductus.server;

import static dev.ductus.server.Clients.get;
import static dev.ductus.server.Clients.post;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatekeeperTest {
  private static final String TOKEN = "a-sample-token-for-tests";
  private static final Serving SERVING = Serving.of(Samples.KIT).withPort(0);
  private static final Server SERVER =
      SERVING.withToken(TOKEN).withHostName("Ductus.example").start();

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9, , 200",
    "127.0.0.1:9, http://127.0.0.1:9, 200",
    "[::1]:9, http://localhost:9, 200",
    "ductus.example, https://ductus.example, 200",
    "other.example:9, , 403",
    "other.example:9, http://other.example:9, 403",
    "localhost.other.example, , 403",
    "127.0.0.1.other.example, , 403",
    "192.0.2.1:9, , 403",
    "localhost:9, http://other.example:9, 403",
    "localhost:9, http://localhost:8, 403",
    "localhost:9, null, 403"
  })
  void onlyItsOwnHostAndOriginAreHeard(String host, String origin, String status)
      throws IOException {
    String headers = "Host: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
    try (Socket client = Clients.raw(SERVER, "GET /health HTTP/1.1\r\n" + headers + "\r\n\r\n")) {
      assertThat(new String(client.getInputStream().readNBytes(12), UTF_8)).endsWith(status);
    }
  }

  @Test
  void workAndMetricsNeedTheTokenAndThePageDoesNot() {
    var text = Map.of("text", "Some words.");

    assertThat(post(SERVER, "v1/read", text).statusCode()).isEqualTo(401);
    assertThat(post(SERVER, "v1/read", text, "Authorization", "Bearer " + TOKEN + "x").statusCode())
        .isEqualTo(401);
    assertThat(post(SERVER, "v1/read", text, "Authorization", "Bearer " + TOKEN).statusCode())
        .isEqualTo(200);
    assertThat(get(SERVER, "metrics").statusCode()).isEqualTo(401);
    assertThat(get(SERVER, "/").statusCode()).isEqualTo(200);
  }

  @Test
  void itWillNotStartOpenToOthersOrWithAWeakTokenOrOnATakenPort() {
    assertThatThrownBy(SERVING.withAddress(new InetSocketAddress(0).getAddress())::start)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("needs a token");
    assertThatThrownBy(() -> SERVING.withToken("short")).isInstanceOf(BadInputException.class);
    assertThatThrownBy(SERVING.withPort(SERVER.address().getPort())::start)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("port " + SERVER.address().getPort());
  }
}
