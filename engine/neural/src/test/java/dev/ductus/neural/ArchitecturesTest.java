package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.ductus.Embedding;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.EncoderArchitecture;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Each architecture and head against PyTorch, on tiny random checkpoints. */
class ArchitecturesTest {
  static final List<String> KINDS =
      List.of("bert", "ernie", "roberta", "distilbert", "mpnet", "deberta", "deberta-v2");
  private static final JsonNode TINY = Oracle.answers("tiny");

  private static List<Sequence> sequences(String kind, Tokenizer tokenizer) {
    return Streams.stream(TINY.get(kind).get("cases"))
        .map(
            expected -> {
              List<Tokens> texts =
                  Oracle.texts(expected.get("texts")).stream().map(tokenizer::encode).toList();
              Sequence sequence =
                  texts.size() == 1
                      ? tokenizer.single(texts.get(0))
                      : tokenizer.pair(texts.get(0), texts.get(1));
              assertThat(sequence.ids()).isEqualTo(Oracle.ints(expected.get("ids")));
              return sequence.picking(1);
            })
        .toList();
  }

  private static void check(String kind, String output, List<float[]> actual, float tolerance) {
    assertThat(actual).hasSize(TINY.get(kind).get("cases").size());
    for (int i = 0; i < actual.size(); i++) {
      float[] expected = Oracle.floats(TINY.get(kind).get("cases").get(i).get(output));
      assertThat(Arrays.copyOf(actual.get(i), expected.length))
          .as("%s of case %d", output, i)
          .containsExactly(expected, within(tolerance));
    }
  }

  private static List<float[]> logits(Model model, List<Sequence> sequences) {
    TextClassifier classifier = model.classifier(Adapter.NONE, Precision.FULL);
    return ((TextClassifierHead) classifier).windowed().network().run(sequences);
  }

  private static Network means(Model model, Precision precision) {
    Blueprint means =
        ops ->
            ops.concat(
                IntStream.rangeClosed(0, 2)
                    .mapToObj(n -> ops.pool(model.architecture().state(ops, n), Pooling.MEAN))
                    .toList());
    return model.network(means, Adapter.NONE, precision);
  }

  @ParameterizedTest
  @FieldSource("KINDS")
  void everyLayerAndHeadMatches(String kind) {
    try (Model model = Oracle.tiny(kind)) {
      List<Sequence> sequences = sequences(kind, model.tokenizer());
      check(kind, "means", means(model, Precision.FULL).run(sequences), 2e-5f);
      check(kind, "classify", logits(model, sequences), 2e-5f);
      List<float[][]> words = model.maskedWords(Precision.FULL).predict(sequences);
      check(kind, "words", words.stream().map(rows -> rows[0]).toList(), 5e-5f);
      EncoderArchitecture base = (EncoderArchitecture) model.architecture();
      Blueprint tag = ops -> base.tag(ops, ops.pick(base.last(ops)), 3);
      check(kind, "tag", model.network(tag, Adapter.NONE, Precision.FULL).run(sequences), 2e-5f);
    }
  }

  @ParameterizedTest
  @FieldSource("KINDS")
  void lowerPrecisionsStayClose(String kind) {
    try (Model model = Oracle.tiny(kind)) {
      List<Sequence> sequences = sequences(kind, model.tokenizer());
      check(kind, "means", means(model, Precision.HALF).run(sequences), 0.02f);
      check(kind, "means", means(model, Precision.INT8).run(sequences), 0.1f);
    }
  }

  @Test
  void labseAppliesItsDenseLayer() {
    try (Model model = Oracle.tiny("labse")) {
      JsonNode expected = TINY.get("labse");
      List<Embedding> actual =
          model.encoder(Precision.FULL).encode(Oracle.texts(expected.get("texts")));
      for (int i = 0; i < expected.get("vectors").size(); i++) {
        assertThat(actual.get(i).vector())
            .containsExactly(Oracle.floats(expected.get("vectors").get(i)), within(2e-5f));
      }
    }
  }

  @Test
  void anExportedClassifierRuns() {
    try (Model model = Oracle.tiny("onnx-classifier")) {
      List<Sequence> sequences = sequences("bert", model.tokenizer());
      check("bert", "classify", logits(model, sequences), 2e-5f);
    }
  }

  @Test
  void anExportedEncoderGivesTheVectorsOfItsCheckpoint() {
    List<String> texts = List.of("The river rose.", "We moved the boats. ".repeat(80));
    try (Model exported = Oracle.tiny("onnx-encoder");
        Model original = Oracle.tiny("bert")) {
      List<Embedding> actual = exported.encoder(Precision.FULL).encode(texts);
      List<Embedding> expected = original.encoder(Precision.FULL).encode(texts);
      assertThat(actual.get(0).vector()).containsExactly(expected.get(0).vector(), within(2e-5f));
      assertThat(actual.get(1).cosine(expected.get(1))).isGreaterThan(0.9999);
    }
  }
}
