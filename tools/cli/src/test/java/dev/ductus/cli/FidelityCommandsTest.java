package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The metric {@code fidelity}, on a tiny model that was taught to doubt the word "river". */
class FidelityCommandsTest {
  private static final Path FORMATS = Path.of("src/test/resources/formats");
  private static final Path STORED = FORMATS.resolve("fidelity-1");

  @TempDir Path folder;

  private static Cli tiny(Object... args) {
    return Cli.run(
        Stream.concat(Stream.of(args), Stream.of("--model-dir", FORMATS.resolve("store")))
            .toArray());
  }

  private Cli score(Path model, String before, String after, Object... more) throws IOException {
    Stream<Object> args =
        Stream.of(
            "score",
            "fidelity:model=" + model,
            Files.writeString(folder.resolve("before.txt"), before),
            Files.writeString(folder.resolve("after.txt"), after));
    return tiny(Stream.concat(args, Stream.of(more)).toArray());
  }

  private JsonNode json(String before, String after) throws IOException {
    return score(STORED, before, after, "--json").json();
  }

  @Test
  void trainingTeachesTheMarkedWordsAndEvaluationMeasuresIt() throws IOException {
    List<String> lines = new ArrayList<>();
    for (char first = 'a'; first <= 'h'; first++) {
      for (char second = 'a'; second <= 'h'; second++) {
        String source = "We moved the boats on day %s%s.".formatted(first, second);
        lines.add("same\t%s\tOn day %s%s we moved the boats.".formatted(source, first, second));
        lines.add("drift\t%s\tOn day %s%s we moved the ⟦river⟧.".formatted(source, first, second));
      }
    }
    Path data = Files.write(folder.resolve("drafts.tsv"), lines);
    Path trained = folder.resolve("trained");
    Cli run =
        tiny(
            "train",
            "fidelity",
            "--data",
            data,
            "--base=sample/tiny-deberta",
            "--freeze=-1",
            "--lora=0",
            "--layers=1",
            "--epochs=40",
            "--learning-rate=0.01",
            "--threads=1",
            "-o",
            trained);
    assertThat(run.out()).as(run.err()).contains("AUC 1.000");
    JsonNode measures =
        tiny("evaluate", "fidelity", "--data", data, "--method=fidelity:model=" + trained, "--json")
            .json();
    for (String measure : List.of("drift stopped", "faithful passed", "located")) {
      assertThat(measures.path(measure).asDouble()).as(measure).isEqualTo(1);
    }
  }

  @Test
  void eachPairOfLinesGetsAScoreAndItsDoubts() throws IOException {
    String before = "We moved the boats on day ab.\r\n\nWe moved the boats on day ab.\n";
    String after = "On day ab we moved the boats.\n\nOn day ab we moved the river.";
    List<JsonNode> rows = new ArrayList<>();
    for (String line : score(STORED, before, after, "--lines", "--json").out().lines().toList()) {
      rows.add(new ObjectMapper().readTree(line));
    }
    assertThat(rows.get(0).path("score").asDouble()).isGreaterThan(0.5);
    assertThat(rows.get(0).has("doubtful")).isFalse();
    assertThat(rows.get(1).path("abstained").asBoolean()).isTrue();
    assertThat(rows.get(2).path("score").asDouble()).isLessThan(0.5);
    assertThat(rows.get(2).path("doubtful")).hasToString("[{\"start\":23,\"end\":28}]");
    assertThat(score(STORED, before, after, "--lines").out()).endsWith("\tdoubtful: river\n");
    assertThat(score(STORED, before, "One line.", "--lines").err()).contains("do not pair up");
  }

  @Test
  void aChangedFigureFailsWhateverTheModelThinks() throws IOException {
    assertThat(score(STORED, "We moved 1,200 boats.", "We moved 1,300 boats.").out())
        .contains("lost: 1,200", "doubtful: 1,300");
    assertThat(score(STORED, "We moved 1,200 of 3 boats.", "We moved 1200 of three boats.").out())
        .doesNotContain("200", "lost: 3");
  }

  @Test
  void aLongTextHasItsWorstSentencesScore() throws IOException {
    String same = "The rest of us stayed on the bank and waited for the water to fall again. ";
    String source = same + "We moved the boats on day ab. " + same;
    assertThat(json(source, source).path("score").asDouble()).isEqualTo(1);
    assertThat(json(source, same + "On day ab we moved the river. " + same).path("score"))
        .isEqualTo(
            json("We moved the boats on day ab.", "On day ab we moved the river.").path("score"));
  }

  @Test
  void aSentenceThatTheModelCannotReadWholeGetsNoScore() throws IOException {
    String endless = "We moved the boats" + " and we moved the boats".repeat(30);
    assertThat(json(endless + ".", endless + " again.").path("reason").asText())
        .contains("too long");
  }

  @Test
  void badLabelsAreDiagnosed() {
    Cli run = Cli.pipe("fine\tsecret\ttext\n", "train", "fidelity", "--data=-", "-o", folder);
    assertThat(run.err()).contains("line 1 is not same, drift or broken").doesNotContain("secret");
  }

  @Test
  @EnabledIfSystemProperty(named = "ductus.models", matches = ".*")
  void theShippedWeightsSeeSwappedRoles() throws IOException {
    Path before =
        Files.writeString(folder.resolve("a"), "The nurse reported the porter on Monday.");
    Path same =
        Files.writeString(folder.resolve("b"), "On Monday the porter was reported by the nurse.");
    Path swapped =
        Files.writeString(folder.resolve("c"), "On Monday the nurse was reported by the porter.");
    assertThat(Cli.run("score", "fidelity", before, same, "--json").json().path("score").asDouble())
        .isGreaterThan(0.5);
    assertThat(
            Cli.run("score", "fidelity", before, swapped, "--json").json().path("score").asDouble())
        .isLessThan(0.5);
  }
}
