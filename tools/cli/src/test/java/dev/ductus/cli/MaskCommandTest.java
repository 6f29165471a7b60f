package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskCommandTest {
  static final Path LETTER = Path.of("../../examples/letter.txt");
  static final Path KNOWN = Path.of("../../examples/known");

  @TempDir Path folder;

  private static String cut(String text, JsonNode from, JsonNode to) {
    return text.substring(
        text.offsetByCodePoints(0, from.asInt()), text.offsetByCodePoints(0, to.asInt()));
  }

  @Test
  void theBundledExampleIsMaskedAndItsRiskFalls() throws IOException {
    Cli run = Cli.run("mask", LETTER, "--author", KNOWN, "--classic", "--json");
    JsonNode risk = run.json().path("risk");
    assertThat(risk.path("after").asDouble(1)).isLessThan(risk.path("before").asDouble(0));
    assertThat(run.json().path("text").asText())
        .contains("March")
        .doesNotContain("However", "don't");
    assertThat(run.err()).contains("Risk: ", "not anonymity");
  }

  @Test
  void editsCountCodePoints() throws IOException {
    JsonNode edit =
        Cli.pipe("🙂🙂 don't", "apply", "--step", "contractions", "--json")
            .json()
            .path("edits")
            .get(0);
    assertThat(List.of(edit.path("start").asInt(), edit.path("end").asInt()))
        .allMatch(at -> at >= 3 && at <= 8);
    assertThat(edit.path("end").asInt()).isEqualTo(8);
  }

  @Test
  void aTextWithNoEditComesBackByteForByte() {
    String text = "\uFEFFRome waits.\r\n";
    Cli run = Cli.pipe(text, "mask", "--classic");
    assertThat(run.bytes()).isEqualTo(text.getBytes(UTF_8));
    assertThat(run.err()).contains("No safe edit");
  }

  @Test
  void badInputIsNamed() throws IOException {
    Path binary = Files.write(folder.resolve("photo.txt"), new byte[] {0, 1, 2, 0, (byte) 0xFF, 3});
    Path empty = Files.createFile(folder.resolve("empty.txt"));
    for (Path file : List.of(binary, empty, folder.resolve("missing.txt"))) {
      Cli run = Cli.run("mask", file, "--classic");
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err().lines()).singleElement().asString().contains(file.toString());
    }
    assertThat(Cli.run("mask", LETTER, "--strength", "max").err()).contains("light", "strong");
    assertThat(Cli.run("mask", LETTER, "--redact", "all-of-it").err()).contains("sign-off");
  }

  @Test
  void redactsOnRequestButNotWhatIsProtected() {
    String text = "Ask Maria Lopez in Paris, or see https://example.org/a?uid=7 today.";
    assertThat(
            Cli.pipe(
                    text,
                    "mask",
                    "--classic",
                    "--redact",
                    "name,link-parameter",
                    "--protect",
                    "Paris")
                .out())
        .contains("[NAME] in Paris", "https://example.org/a ");
  }

  @Test
  void riskAfterRedactionIsMeasuredAsTheMaskerMeasuresIt() throws IOException {
    Object[] usual = {
      "mask",
      LETTER,
      "--classic",
      "--json",
      "--author",
      KNOWN,
      "--author",
      LETTER,
      "--method",
      "mask:judge=burrows-delta"
    };
    JsonNode redacted = Cli.run(ObjectArrays.concat(usual, "--redact=contact")).json();
    assertThat(redacted.at("/risk/before").asDouble())
        .isPositive()
        .isCloseTo(Cli.run(usual).json().at("/risk/before").asDouble(), within(1e-6));
  }

  @Test
  void answersPansProblemsAndScoresTheAnswers() throws IOException {
    String source = "🙂 " + Files.readString(LETTER).replace("\n", "\r\n");
    Path problem = Files.createDirectories(folder.resolve("in/problem001"));
    Files.writeString(problem.resolve("original.txt"), "\uFEFF" + source);
    for (String name : List.of("walk.txt", "library.txt", "allotment.txt")) {
      Files.copy(KNOWN.resolve(name), problem.resolve("same-author-" + name));
    }
    Path in = folder.resolve("in");
    Path out = folder.resolve("out");
    assertThat(Cli.run("mask", "--classic", "-i", in, "-o", out).status()).isZero();
    StringBuilder joined = new StringBuilder();
    for (JsonNode passage :
        new ObjectMapper().readTree(out.resolve("problem001/obfuscation.json").toFile())) {
      String original = passage.path("original").asText();
      assertThat(
              cut(
                  source,
                  passage.path("original-start-charpos"),
                  passage.path("original-end-charpos")))
          .isEqualTo(original);
      joined.append(original);
    }
    assertThat(joined).hasToString(source);
    Cli direct =
        Cli.run("evaluate", "masking", "--classic", "--data", in, "--attacker", "authorship");
    assertThat(direct.out()).contains("flipped", "sound");
    assertThat(
            Cli.run(
                    "evaluate",
                    "masking",
                    "--classic",
                    "--data",
                    in,
                    "--attacker",
                    "authorship",
                    "--answers",
                    out)
                .out())
        .isEqualTo(direct.out());
  }

  @Test
  void aVerifierThatTheSearchAimsAtCannotJudge() {
    Cli run = Cli.run("mask", LETTER, "--classic", "--method=mask:against=ppm,judge=ppm");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("does not use");
  }
}
