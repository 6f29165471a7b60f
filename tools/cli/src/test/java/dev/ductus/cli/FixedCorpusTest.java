package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the classic paths to their scores on nine model-written texts in three voices. If a score
 * is meant to move, the manual's figures move too: measure them again, then change it here.
 */
class FixedCorpusTest {
  private static final Path KNOWN = Path.of("src/test/resources/corpus/known");
  private static final Path QUESTIONED = Path.of("src/test/resources/corpus/questioned");
  private static final double TOLERANCE = 0.005;

  @ParameterizedTest
  @CsvSource({
    "formal.txt, 1.101, moderate support for the same",
    "chatty.txt, -0.618, weak support for a different"
  })
  void verification(String file, double log10Lr, String verdict) throws IOException {
    Path known = KNOWN.resolve("formal");
    JsonNode answer =
        Cli.run(
                "verify",
                QUESTIONED.resolve(file),
                "--known",
                known,
                "--option=fallback=posts",
                "--classic",
                "--json")
            .json();
    assertThat(answer.required("log10Lr").asDouble()).isCloseTo(log10Lr, within(TOLERANCE));
    assertThat(answer.required("verdict").asText()).contains(verdict);
  }

  @ParameterizedTest
  @CsvSource({"chatty, 0.913, -0.618", "formal, 0.926, -0.567", "terse, 0.915, -0.628"})
  void attribution(String voice, double probability, double runnerUp) throws IOException {
    Path text = QUESTIONED.resolve(voice + ".txt");
    String posts = "--option=fallback=posts";
    JsonNode answer =
        Cli.run("attribute", text, "--corpus", KNOWN, posts, "--classic", "--json").json();
    assertThat(answer.requiredAt("/candidates/0/author").asText()).isEqualTo(voice);
    assertThat(answer.requiredAt("/candidates/0/probability").asDouble())
        .isCloseTo(probability, within(TOLERANCE));
    assertThat(answer.requiredAt("/candidates/1/log10Lr").asDouble())
        .isCloseTo(runnerUp, within(TOLERANCE));
  }

  @Test
  void aChangeOfVoiceIsFoundAndChangesOfTopicAreNot() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name :
        List.of("formal/archive", "formal/drainage", "chatty/bicycle", "chatty/kitchen")) {
      text.append(Files.readString(KNOWN.resolve(name + ".txt"))).append('\n');
    }
    JsonNode report = Cli.pipe(text.toString(), "changes", "--classic", "--json").json();
    assertThat(report.required("multiAuthor").asBoolean()).isTrue();
    assertThat(report.required("changes")).hasToString("[0,0,0,1,0,0,0]");
    assertThat(
            Streams.stream(report.required("probabilities"))
                .mapToDouble(JsonNode::asDouble)
                .toArray())
        .containsExactly(new double[] {0, 0, 0, 0.984, 0, 0, 0}, within(TOLERANCE));
  }
}
