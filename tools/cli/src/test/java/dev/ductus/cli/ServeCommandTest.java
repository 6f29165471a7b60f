package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code serve} as a process, as the manual does. */
@Timeout(120)
class ServeCommandTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final String CORPUS = "src/test/resources/corpus/";

  @TempDir static Path folder;
  private static Process server;
  private static String address;

  @BeforeAll
  static void start() throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--classic",
                "--port=0")
            .redirectError(folder.resolve("log").toFile());
    command.environment().remove("DUCTUS_TOKEN");
    server = command.start();
    address = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8)).readLine();
  }

  @AfterAll
  static void aSignalStopsItAndItHasWrittenNothing() throws Exception {
    server.destroy();

    assertThat(server.waitFor()).isZero();
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(Files.readAllLines(folder.resolve("log")))
        .filteredOn(line -> !line.startsWith("Picked up"))
        .hasSize(2)
        .allMatch(line -> line.contains("Ctrl+C"));
  }

  /** On both sides, {@code @a} is the corpus's file {@code a.txt}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          mask @questioned/chatty --author @known/chatty/bicycle --strength light --redact name | \
            'text': @questioned/chatty, 'known': [@known/chatty/bicycle], 'strength': 'light', \
            'redact': ['name']
          rewrite @questioned/chatty --to formal | 'text': @questioned/chatty, 'to': 'formal'
          apply @questioned/chatty --step contractions --guard meaning>=0.9 | \
            'text': @questioned/chatty, 'steps': ['contractions'], 'atLeast': {'meaning': 0.9}
          verify @questioned/terse --known @known/terse/ferry @known/terse/hives | \
            'text': @questioned/terse, 'known': [@known/terse/ferry, @known/terse/hives]
          attribute @questioned/terse --corpus src/test/resources/corpus/known --method ppm | \
            'text': @questioned/terse, 'method': 'ppm', 'corpus': { \
            'chatty': [@known/chatty/bicycle, @known/chatty/kitchen], \
            'formal': [@known/formal/archive, @known/formal/drainage], \
            'terse': [@known/terse/ferry, @known/terse/hives]}
          changes @questioned/formal --unit sentence | \
            'text': @questioned/formal, 'options': {'unit': 'sentence'}
          detect formality @questioned/formal --lines | \
            'text': @questioned/formal, 'detector': 'formality', 'lines': true
          score meaning @questioned/formal @questioned/terse | \
            'metric': 'meaning', 'before': @questioned/formal, 'after': @questioned/terse
          embed @questioned/formal @questioned/terse | 'text': [@questioned/formal, @questioned/terse]
          cluster @questioned/chatty @questioned/formal @questioned/terse --groups 2 | \
            'texts': [@questioned/chatty, @questioned/formal, @questioned/terse], 'groups': 2
          contrast @questioned/chatty @questioned/formal --top 3 | \
            'first': @questioned/chatty, 'second': @questioned/formal, 'top': 3
          profile @questioned/terse | 'known': @questioned/terse
          read @questioned/terse | 'text': @questioned/terse
          """)
  void aJobAnswersAsItsCommandDoes(String command, String fields) throws Exception {
    String typed = command.replaceAll("@([\\w/]+)", CORPUS + "$1.txt") + " --classic --json";
    String[] args = typed.split(" ");
    String body =
        fields.replaceAll("@([\\w/]+)", "{'name': '" + CORPUS + "$1.txt'}").replace('\'', '"');
    JsonNode request = JSON.readTree("{" + body + "}");
    for (JsonNode file : request.findParents("name")) {
      ((ObjectNode) file).put("base64", Files.readAllBytes(Path.of(file.get("name").asText())));
    }

    HttpResponse<String> response =
        HTTP.send(
            HttpRequest.newBuilder(URI.create(address + "v1/" + args[0]))
                .POST(HttpRequest.BodyPublishers.ofString(request.toString()))
                .build(),
            HttpResponse.BodyHandlers.ofString());

    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    assertThat(comparable(response.body())).isEqualTo(comparable(Cli.run((Object[]) args).out()));
  }

  /** Leaves out the few fields that come of a path. */
  private static List<JsonNode> comparable(String lines) throws IOException {
    List<JsonNode> all = JSON.readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
    for (JsonNode report : all) {
      if (report instanceof ObjectNode fields) {
        fields.remove(List.of("record", "tree"));
        if (fields.has("first")) {
          fields.retain("first", "second").forEach(side -> ((ObjectNode) side).remove("name"));
        }
      }
    }
    return all;
  }

  @Test
  void theManualsCurlCommandsWork() throws Exception {
    Files.createSymbolicLink(folder.resolve("examples"), ROOT.resolve("examples"));

    List<String> answers = run("curl", "sh", "-ec", snippet("sh", "curl")).lines().toList();

    assertThat(JSON.readTree(answers.get(0)).get("text").asText()).contains("do not know");
    assertThat(JSON.readTree(answers.get(1)).has("log10Lr")).as(answers.get(1)).isTrue();
    assertThat(folder.resolve("masked.txt"))
        .content(UTF_8)
        .contains("48,200")
        .doesNotContain("Sam");
    Files.delete(folder.resolve("examples"));
  }

  @Test
  void theManualsPythonClientWorksInTenLines() throws Exception {
    String client = snippet("python", "import");

    assertThat(client.lines()).hasSizeLessThanOrEqualTo(10);
    assertThat(run("python3", "python3", "-c", client).lines())
        .containsExactly("Thanks for the fix.", "Held for a moderator");
  }

  @Test
  void anAddressThatOthersCanReachNeedsAToken() {
    assumeTrue(System.getenv("DUCTUS_TOKEN") == null);

    Cli refused = Cli.run("serve", "--classic", "--host", "0.0.0.0");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("--token-file");
  }

  private static String snippet(String language, String start) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(" + start + ".*?)^```")
        .matcher(Files.readString(ROOT.resolve("site/src/site/markdown/server.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1)
        .replace("http://127.0.0.1:7117/", address);
  }

  private static String run(String tool, String... command) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, tool))),
        tool + " is not installed");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("no_proxy", "*");
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(out).isZero();
    return out;
  }
}
