package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Embedding;
import dev.ductus.Toolkit;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.models.TokenClassifier;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RealModelsTest {
  private static final Toolkit KIT = Toolkit.load(Oracle.ONLINE);

  @AfterAll
  static void close() {
    KIT.close();
  }

  @ParameterizedTest
  @CsvSource({
    "sentence-transformers/all-MiniLM-L6-v2, FULL, 0.999999",
    "sentence-transformers/all-mpnet-base-v2, FULL, 0.999999",
    "FacebookAI/roberta-base, FULL, 0.999999",
    "sentence-transformers/all-MiniLM-L6-v2, INT8, 0.98",
    "FacebookAI/roberta-base, INT8, 0.98"
  })
  void vectorsMatchPyTorch(String model, Precision precision, double cosine) {
    JsonNode real = Oracle.answers("real");
    List<Embedding> actual =
        Model.load(KIT, model).encoder(precision).encode(Oracle.texts(real.get("texts")));
    for (int i = 0; i < real.get(model).size(); i++) {
      Embedding expected = Embedding.of(Oracle.floats(real.get(model).get(i)), 1);
      assertThat(actual.get(i).cosine(expected)).isGreaterThan(cosine);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FULL", "INT8"})
  void aVectorIsTheSameAloneAndInABatch(Precision precision) {
    SentenceEncoder encoder = Model.load(KIT, Oracle.MINILM).encoder(precision);
    List<String> texts =
        IntStream.of(0, 1, 2, 3, 5, 8, 13, 21, 34, 55)
            .mapToObj(n -> "Hi." + " It rained again.".repeat(n))
            .toList();
    assertThat(encoder.encode(texts))
        .isEqualTo(texts.stream().map(text -> encoder.encode(List.of(text)).get(0)).toList());
  }

  @Test
  void textsThatDifferOnlyAfterToken600HaveDifferentVectors() {
    String start = "It rained again. ".repeat(151);
    List<Embedding> vectors =
        Model.load(KIT, Oracle.MINILM)
            .encoder(Precision.FULL)
            .encode(List.of(start + "The bridge collapsed.", start + "Quarterly profits soared."));
    assertThat(vectors.get(0).evidence()).isEqualTo(608);
    assertThat(vectors.get(0).cosine(vectors.get(1))).isLessThan(0.999);
  }

  @Test
  void anEmptyTextHasAVectorAndNoEvidence() {
    Embedding empty =
        Model.load(KIT, Oracle.MINILM).encoder(Precision.FULL).encode(List.of("")).get(0);
    assertThat(empty.evidence()).isZero();
    assertThat(empty.vector()).hasSize(384);
  }

  @Test
  void aMaskedWordIsPredicted() {
    MaskedWords words = Model.load(KIT, "roberta-base").maskedWords(Precision.FULL);
    Tokenizer tokenizer = words.tokenizer();
    Sequence text = tokenizer.single(tokenizer.encode("The capital of France is Rome."));
    List<float[][]> logs = words.predict(List.of(words.mask(text, text.textStart() + 5), text));
    assertThat(tokenizer.spell(OutputVectors.argmax(logs.get(0)[0]))).isEqualTo(" Paris");
    assertThat(logs.get(1)).isEmpty();
  }

  @Test
  void namesAreFoundBeyondTheFirstWindow() {
    String text = "It rained again. ".repeat(140) + "Then Ada Swift met Hope in Ouagadougou.";
    List<TokenClassifier.Tag> tags =
        Model.load(KIT, "dslim/bert-base-NER")
            .tokenClassifier(Precision.FULL)
            .tag(List.of(text))
            .get(0);
    assertThat(tags).hasSize(140 * 4 + 8);
    assertThat(tags)
        .filteredOn(tag -> !tag.label().equals("O"))
        .map(tag -> tag.span().of(text) + " " + tag.label())
        .containsExactly("Ada B-PER", "Swift I-PER", "Hope B-PER", "Ouagadougou B-LOC");
  }
}
