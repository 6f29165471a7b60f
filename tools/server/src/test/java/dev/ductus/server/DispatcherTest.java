package dev.ductus.server;

import static dev.ductus.server.Clients.get;
import static dev.ductus.server.Clients.json;
import static dev.ductus.server.Clients.post;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.jobs.OperatorName;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DispatcherTest {
  private static final String THREAT = "I will kill you and your family.";
  private static final Server SERVER =
      Serving.of(Samples.KIT)
          .withPort(0)
          .withPreset("ours", OperatorName.parse("probe:list=-host"))
          .withPreset("long", OperatorName.parse("contractions:direction=expand"))
          .start();

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          read     | {'text': secret}                               | line 1, column
          read     | {'text': 'a', 'text': 'secret'}                | no field twice
          read     | {'text': 'a'} secret                           | one JSON object
          read     | ['secret']                                     | one JSON object
          read     | ``                                             | one JSON object
          read     | {}                                             | needs the field 'text'
          read     | {'text': ' '}                                  | text:
          read     | {'text': 7}                                    | must be a string
          read     | {'text': ['a', 'secret']}                      | takes one value
          read     | {'text': {'path': 'secret.txt'}}               | must be a string, or a file
          read     | {'text': {'base64': 'secret!'}}                | must be a string, or a file
          read     | {'text': 'secret \\ud83d'}                     | surrogate
          read     | {'text': 'a', 'format': 'rtf'}                 | markdown
          read     | {'a secret sentence': 1}                       | it has text, format
          mask     | {'text': 'a', 'strcit': true}                  | no field 'strcit'
          mask     | {'text': 'a', 'strict': 'yes'}                 | true or false
          rewrite  | {'text': 'secret', 'to': 'pirate'}             | formal, informal
          cluster  | {'texts': ['secret']}                          | at least two
          cluster  | {'texts': ['a', 'b'], 'groups': 1.5}           | whole number
          profile  | {'known': {'name': 'a.csv', 'base64': 'YSxi'}} | is a table
          """)
  void badInputIsNamedAndNeverQuoted(String job, String body, String cause) {
    var response = post(SERVER, "v1/" + job, body.replace('\'', '"'));

    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(json(response).get("error").asText()).contains(cause).doesNotContain("secret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          mask      | 'method': 'paper:vectors=pom.xml'
          mask      | 'options': {'writer': 'sample/model'}
          review    | 'method': 'default', 'options': {'writer': 'sample/model'}
          apply     | 'steps': ['transfer:model=src']
          apply     | 'steps': ['contractions'], 'atLeast': {'fluency:model=src': 0}
          verify    | 'known': 'a', 'options': {'calibration': 'pom.xml'}
          attribute | 'corpus': {'a': 'a'}, 'method': 'paper:calibration=pom.xml'
          changes   | 'options': {'members': ['src']}
          embed     | 'method': 'paper:model=src'
          detect    | 'detector': 'probe:list=pom.xml'
          detect    | 'detector': 'ours:list=pom.xml'
          """)
  void noOptionOfAClientsCanNameAFileOrAModel(String job, String fields) {
    var response = post(SERVER, "v1/" + job, ("{'text': 'a', " + fields + "}").replace('\'', '"'));

    assertThat(json(response).path("status").asInt()).isEqualTo(400);
    assertThat(response.body()).contains("could name a file");
  }

  @Test
  void anUploadsNameIsOnlyALabel() {
    var response = post(SERVER, "v1/read", Map.of("text", Map.of("name", "pom.xml", "base64", "")));

    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(response.body()).doesNotContain("artifactId");
  }

  @Test
  void plugInsAndPresetsAreServedWithTheirLiteralOptions() {
    var probed =
        post(
            SERVER,
            "v1/detect",
            Map.of("detector", "ours", "options", Map.of("label", "size"), "text", "Four"));
    var rewritten = post(SERVER, "v1/rewrite", Map.of("to", "long", "text", "We don't agree."));
    var overruled =
        post(SERVER, "v1/rewrite", Map.of("to", "long:direction=contract", "text", "a"));

    assertThat(json(probed).at("/scores/size-host").asInt()).isEqualTo(4);
    assertThat(json(rewritten).get("text").asText()).isEqualTo("We do not agree.");
    assertThat(overruled.body()).contains("already set");
    assertThatThrownBy(() -> Serving.of(Samples.KIT).withPreset("ours", OperatorName.parse("prob")))
        .hasMessageContaining("no installed operator");
    assertThat(get(SERVER, "v1/operators").body()).contains("\"probe\"");
  }

  @ParameterizedTest
  @CsvSource({
    "lines, 200, true",
    "allowPartial, 200, true",
    "strict, 422, false",
    "strict+lines, 422, false",
    "download, 422, false",
    "download+allowPartial, 200, true"
  })
  void aHazardousTextIsReleasedAsOnTheCommandLine(String flags, int status, boolean released) {
    String body = "{\"to\":\"civil\",\"text\":\"%s\",\"%s\":true}";
    var response =
        post(SERVER, "v1/rewrite", body.formatted(THREAT, flags.replace("+", "\":true,\"")));

    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.body().contains("kill you")).isEqualTo(released);
    assertThat(response.body()).matches("(?s).*\"hazard\":\".*|" + THREAT);
  }

  @Test
  void aFormsFileIsReadAndItsNameStaysTextInAHeader() {
    String form =
        """
        --b
        Content-Disposition: form-data; name="text"; filename="é, x.eml"

        From: a@example.org
        Subject: Doors

        The doors are blocked.

        > Are they?
        --b--
        """
            .replace("\n", "\r\n");
    String[] type = {"Content-Type", "multipart/form-data; boundary=b"};

    var whole = post(SERVER, "v1/read", form, type);
    var cut = post(SERVER, "v1/read", form.substring(0, form.indexOf("--b--")), type);

    assertThat(json(whole).get("text").asText()).isEqualTo("The doors are blocked.");
    assertThat(whole.headers().firstValue("Ductus-Warnings").orElse(""))
        .startsWith("%C3%A9%2C x.eml: ");
    assertThat(cut.statusCode()).isEqualTo(400);
  }

  @Test
  void neitherAFailureNorBadHttpPutsTextInTheLogOrTheAnswer() throws IOException {
    PrintStream usual = System.err;
    var log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try (Socket bad = Clients.raw(SERVER, "GET /secret%zz HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
      var failed = post(SERVER, "v1/detect", Map.of("detector", "probe", "text", "fail secret"));
      var lost = get(SERVER, "secret?secret");
      String refused = new String(bad.getInputStream().readAllBytes(), UTF_8);

      assertThat(List.of(failed.statusCode(), lost.statusCode())).containsExactly(500, 404);
      assertThat(refused).contains("\"status\":400");
      assertThat(log.toString(UTF_8)).contains("java.io.IOException", "Samples$Probe");
      assertThat(log.toString(UTF_8) + failed.body() + lost.body() + refused)
          .doesNotContain("secret");
      assertThat(get(SERVER, "metrics").body()).doesNotContain("secret");
    } finally {
      System.setErr(usual);
    }
  }

  @Test
  void theDescriptionHasEveryRouteAndNoLooseReference() {
    JsonNode api = json(get(SERVER, "openapi.json"));

    assertThat(api.findValuesAsText("$ref"))
        .isNotEmpty()
        .allMatch(reference -> api.at(reference.substring(1)).isObject());
    assertThat(
            api.at(
                "/paths/~1v1~1rewrite/post/requestBody/content/application~1json/schema/required"))
        .hasToString("[\"text\",\"to\"]");
    assertThat(api.get("paths").properties())
        .hasSizeGreaterThan(20)
        .allSatisfy(
            path ->
                assertThat(get(SERVER, path.getKey()).statusCode())
                    .isEqualTo(path.getValue().has("get") ? 200 : 405));
  }
}
