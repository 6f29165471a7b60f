package dev.ductus.neural.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.ductus.BadInputException;
import dev.ductus.Progress;
import dev.ductus.UnavailableException;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Reply;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.tokens.Message;
import dev.ductus.neural.ChildJvm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a mock that echoes the last message. */
class LoopbackChatClientTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String PRIVATE = "Dear diary";

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<String> targets = new CopyOnWriteArrayList<>();
  private final List<JsonNode> chats = new CopyOnWriteArrayList<>();
  private volatile Consumer<String> onChat = text -> {};
  private volatile boolean tokenizes = true;
  private volatile int status = 200;
  private volatile String fixedBody;
  private HttpServer server;
  private int port;
  private LanguageModel client;

  @BeforeEach
  void serve() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::reply);
    server.setExecutor(threads);
    server.start();
    port = server.getAddress().getPort();
    client = LoopbackChatClient.of("http://localhost:" + port, "sample");
  }

  @AfterEach
  void stop() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void reply(HttpExchange exchange) throws IOException {
    try (exchange) {
      targets.add(exchange.getRequestURI().toString());
      JsonNode request = JSON.readTree(exchange.getRequestBody());
      boolean chat = request.has("messages");
      if (!chat && !tokenizes) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body = (chat ? echo(request) : tokenize(request)).getBytes(UTF_8);
      exchange.getResponseHeaders().add("Location", "/moved");
      exchange.sendResponseHeaders(chat ? status : 200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  /** A text is one token, whose id is its length, unless it is long. "@end" is a marker. */
  private static String tokenize(JsonNode request) {
    String text = request.get("content").asText();
    boolean marker = request.get("parse_special").asBoolean() && text.contains("@end");
    Map<String, ?> token =
        Map.of("id", marker ? 0 : text.length(), "piece", text.length() > 6 ? "part" : text);
    return JSON.valueToTree(Map.of("tokens", List.of(token))).toString();
  }

  private String echo(JsonNode request) {
    chats.add(request);
    String text =
        request.get("messages").get(request.get("messages").size() - 1).get("content").asText();
    onChat.accept(text);
    ObjectNode answer = JSON.createObjectNode();
    answer.putObject("usage").put("completion_tokens", request.get("seed").asInt());
    answer
        .putArray("choices")
        .addObject()
        .put("finish_reason", request.get("max_tokens").asInt() == 1 ? "length" : "stop")
        .putObject("message")
        .put("content", text);
    return fixedBody == null ? answer.toString() : fixedBody;
  }

  private static Prompt prompt(String text) {
    return new Prompt(List.of(Message.user(text)), 8, List.of(Sampling.GREEDY));
  }

  private static String ask(LanguageModel model, String text) {
    return model.generate(List.of(prompt(text)), Progress.NONE).get(0).get(0).text();
  }

  @Test
  void theSamplingIsSentWithABiasByIdWhereTheServerHasATokenizer() throws IOException {
    Sampling sampling =
        new Sampling(
            0.5, 0.1, 7, Map.of(" the", -2.0, "12", Double.NEGATIVE_INFINITY, " several", 1.0));
    List<Prompt> prompts =
        List.of(
            new Prompt(
                List.of(Message.system("Copy."), Message.user("Café")), 1, List.of(sampling)));
    assertThat(client.generate(prompts, Progress.NONE))
        .containsExactly(List.of(new Reply("Café", false, 7)));
    assertThat(chats.get(0))
        .isEqualTo(
            JSON.readTree(
                """
                {"model": "sample", "max_tokens": 1, "temperature": 0.5, "min_p": 0.1, "seed": 7,
                 "top_p": 1, "top_k": 0, "logit_bias": {"4": -2.0, "2": -100.0},
                 "chat_template_kwargs": {"enable_thinking": false},
                 "messages": [{"role": "system", "content": "Copy."},
                              {"role": "user", "content": "Café"}]}
                """));
    tokenizes = false;
    assertThat(client.generate(prompts, Progress.NONE).get(0)).hasSize(1);
    assertThat(chats.get(1).has("logit_bias")).isFalse();
  }

  @Test
  void repliesKeepTheirOrderThoughTheFirstIsLastToArrive() {
    CountDownLatch others = new CountDownLatch(5);
    onChat =
        text -> {
          if (text.equals("a")) {
            assertThat(Uninterruptibles.awaitUninterruptibly(others, 1, MINUTES)).isTrue();
          }
          others.countDown();
        };
    List<Long> left = new ArrayList<>();
    List<Prompt> prompts =
        Stream.of("a", "b", "c", "d", "e", "f").map(text -> prompt(text)).toList();
    assertThat(client.generate(prompts, (task, done, total) -> left.add(total - done)))
        .map(drafts -> drafts.get(0).text())
        .containsExactly("a", "b", "c", "d", "e", "f");
    assertThat(left).containsExactly(5L, 4L, 3L, 2L, 1L, 0L);
  }

  @Test
  void anInterruptEndsTheWait() {
    Thread caller = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    onChat =
        text -> {
          caller.interrupt();
          Uninterruptibles.awaitUninterruptibly(ended);
        };
    Throwable thrown = catchThrowable(() -> ask(client, "a"));
    ended.countDown();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<|im_end|>",
        "</s>",
        "[/INST]",
        "<<SYS>>",
        "<end_of_turn>",
        "<｜User｜>",
        "<turn|>"
      })
  void aMarkerReachesTheServerBrokenAndComesBackWhole(String marker) {
    String text = "If a < b [12], then <" + marker + marker;
    assertThat(ask(client, text)).isEqualTo(text);
    assertThat(chats.get(0).at("/messages/0/content").asText())
        .startsWith("If a < b [12], then")
        .doesNotContain(marker);
  }

  @Test
  void aMarkerOfAnUnknownShapeIsRefused() {
    assertThatThrownBy(() -> ask(client, "a @end"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("markers");
    assertThat(chats).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | %s                                                               | not what
          307 | %s                                                               | not followed
          401 | {"error": "%s"}                                                  | API key
          500 | {"error": {"message": "%s"}}                                     | status 500
          400 | {"error": {"message": "%s", "type": "exceed_context_size_error"}} | longer than
          """)
  void anErrorNamesItsCauseAndHoldsNoText(int code, String body, String cause) {
    status = code;
    fixedBody = body.replace("%s", PRIVATE);
    Throwable thrown = catchThrowable(() -> ask(client, PRIVATE));
    assertThat(thrown).hasMessageContaining(cause);
    assertThat(Throwables.getStackTraceAsString(thrown)).doesNotContain("Dear");
    assertThat(targets).doesNotContain("/moved");
  }

  /** Making a client opens no connection, so none of these is ever reached. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://host.example",
        "http://192.0.2.1:8080",
        "http://0.0.0.0",
        "http://[::]",
        "http://[2001:db8::1]",
        "http://localhost.example",
        "http://127.0.0.1.example",
        "http://127.0.0.1@host.example",
        "http://0127.0.0.1",
        "http://2130706433",
        "http://127.0.0.1:99999",
        "file:///v1",
        "127.0.0.1:8080",
        ""
      })
  void anAddressThatIsNotPlainlyLoopbackIsRefused(String url) {
    assertThatThrownBy(() -> LoopbackChatClient.of(url, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("loopback");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/v1", "/v1/", "/v1/chat/completions"})
  void anAddressMayGoAsFarAsTheRoute(String path) {
    assertThat(ask(LoopbackChatClient.of("http://127.0.0.1:" + port + path, null), "a"))
        .isEqualTo("a");
    assertThat(targets).containsOnly("/tokenize", "/v1/chat/completions");
    assertThat(chats.get(0).has("model")).isFalse();
  }

  static final class Asker {
    private Asker() {}

    public static void main(String[] args) {
      System.out.print(ask(LoopbackChatClient.of(args[0], null), "direct"));
    }
  }

  /** The mock is named as the proxy too, and a proxy would be asked for a whole URL. */
  @Test
  void theJvmsProxyIsNotUsed() {
    List<String> proxy =
        List.of("-Dhttp.proxyHost=127.0.0.1", "-Dhttp.proxyPort=" + port, "-Dhttp.nonProxyHosts=");
    assertThat(ChildJvm.start(Asker.class, proxy, "http://127.0.0.1:" + port).join())
        .isEqualTo("direct");
    assertThat(targets).containsOnly("/tokenize", "/v1/chat/completions");
  }

  @Test
  void itCannotScore() {
    assertThatThrownBy(() -> client.score(List.of())).isInstanceOf(UnavailableException.class);
  }
}
