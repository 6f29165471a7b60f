package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Tokenizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** T5 against PyTorch, on a tiny random checkpoint and on the real Flan-T5. */
class GeneratorTest {
  private static final String NAME = "google/flan-t5-small";
  private static final JsonNode ANSWERS = Oracle.answers("t5");
  private static final Model FLAN = Model.open(NAME, Oracle.ONLINE);
  private static final Generator GENERATOR = FLAN.generator(Adapter.NONE, Precision.FULL);
  private static final List<String> SOURCES = ANSWERS.get(NAME).findValuesAsText("source");

  @AfterAll
  static void close() {
    FLAN.close();
  }

  @Test
  void piecesAndScoresEqualPythons() {
    check(ANSWERS.get(NAME), FLAN);
    try (Model tiny = Oracle.tiny("t5")) {
      check(ANSWERS.get("tiny"), tiny);
    }
  }

  private static void check(JsonNode expected, Model model) {
    Generator generator = model.generator(Adapter.NONE, Precision.FULL);
    Tokenizer tokenizer = model.tokenizer();
    for (JsonNode text : expected.get("pieces")) {
      String source = text.get("text").asText();
      if (!source.contains("</s>")) {
        assertThat(tokenizer.single(tokenizer.encode(source)).ids())
            .as(source)
            .isEqualTo(Oracle.ints(text.get("ids")));
      }
    }
    List<String> sources = expected.findValuesAsText("source");
    List<double[]> scores =
        generator.score(
            sources, Collections.nCopies(sources.size(), List.of(expected.get("target").asText())));
    for (int i = 0; i < sources.size(); i++) {
      assertThat(scores.get(i)[0])
          .isCloseTo(expected.get("cases").get(i).get("score").asDouble(), within(2e-3));
    }
  }

  @Test
  void textThatLooksLikeTheEndStaysText() {
    assertThat(FLAN.tokenizer().encode("a </s> <pad> <extra_id_0>").ids())
        .doesNotContain(0, 1, 32_099);
  }

  @Test
  void greedySearchWritesWhatPyTorchWrites() {
    List<List<Generator.Output>> outputs = GENERATOR.generate(SOURCES, 1);
    for (int i = 0; i < SOURCES.size(); i++) {
      int[] ids = Oracle.ints(ANSWERS.get(NAME).get("cases").get(i).get("greedy"));
      String text =
          Arrays.stream(ids).mapToObj(FLAN.tokenizer()::spell).collect(Collectors.joining());
      assertThat(outputs.get(i).get(0).text() + "</s>").isEqualTo(text.strip());
    }
  }

  @Test
  void beamsAreRankedAndDoNotDependOnTheBatch() {
    List<String> sources = List.of(SOURCES.get(0), SOURCES.get(1), "");
    List<Generator.Output> alone = GENERATOR.generate(sources.subList(1, 2), 3).get(0);
    assertThat(alone)
        .hasSize(3)
        .isSortedAccordingTo(Comparator.comparingDouble(o -> -o.logProbability()));
    assertThat(GENERATOR.generate(sources, 3).get(1)).isEqualTo(alone);
    double[] forced =
        GENERATOR.score(sources.subList(1, 2), List.of(List.of(alone.get(2).text()))).get(0);
    assertThat(forced[0]).isCloseTo(alone.get(2).logProbability(), within(1e-3));
  }

  @Test
  void aSourceThatIsTooLongHasNoTargetAndTheOthersKeepTheirPlaces() {
    List<List<Generator.Output>> outputs =
        GENERATOR.generate(List.of("word ".repeat(600), SOURCES.get(1)), 1);
    assertThat(outputs)
        .containsExactly(List.of(), GENERATOR.generate(SOURCES.subList(1, 2), 1).get(0));
  }

  @Test
  void anEncoderCannotWriteAndAClosedModelSaysSo() {
    try (Model bert = Oracle.tiny("bert")) {
      assertThatThrownBy(() -> bert.generator(Adapter.NONE, Precision.FULL))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("cannot write text, as it is a bert model");
    }
    Model tiny = Oracle.tiny("t5");
    Generator generator = tiny.generator(Adapter.NONE, Precision.INT8);
    tiny.close();
    assertThatThrownBy(() -> generator.generate(List.of("a"), 1)).hasMessageContaining("closed");
  }
}
