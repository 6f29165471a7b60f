package dev.ductus.neural.tokenizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.Span;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.Oracle;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.store.ModelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
  private static final String ROBERTA = "FacebookAI/roberta-base";
  private static final Map<String, Tokenizer> LOADED = new ConcurrentHashMap<>();

  private static Tokenizer of(String model) {
    return LOADED.computeIfAbsent(
        model, m -> SubwordTokenizer.read(ModelStore.of(Oracle.ONLINE).fetch(m)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        Oracle.MINILM,
        ROBERTA,
        "sentence-transformers/all-mpnet-base-v2",
        "dslim/bert-base-NER"
      })
  void idsAndOffsetsEqualPythons(String model) {
    Tokenizer tokenizer = of(model);
    JsonNode answers = Oracle.answers("tokens").get(model);
    for (JsonNode expected : answers.get("cases")) {
      String text = expected.get("text").asText();
      Tokens tokens = tokenizer.encode(text);
      assertThat(tokens.ids()).as(text).isEqualTo(Oracle.ints(expected.get("ids")));
      assertThat(
              IntStream.range(0, tokens.size())
                  .flatMap(i -> IntStream.of(tokens.span(i).start(), tokens.span(i).end()))
                  .toArray())
          .as(text)
          .isEqualTo(Oracle.ints(expected.get("spans")));
    }
    Tokens first = tokenizer.encode(answers.at("/cases/0/text").asText());
    Tokens second = tokenizer.encode(answers.at("/cases/1/text").asText());
    assertThat(tokenizer.pair(first, second).ids()).isEqualTo(Oracle.ints(answers.get("pair")));
  }

  @ParameterizedTest
  @ValueSource(strings = {Oracle.MINILM, ROBERTA})
  void offsetsAreInUtf16(String model) {
    Tokens tokens = of(model).encode("£5 fee");
    assertThat(tokens.span(tokens.size() - 1)).isEqualTo(new Span(3, 6));
    tokens = of(model).encode("🙂🙂 fee");
    assertThat(tokens.span(tokens.size() - 1)).isEqualTo(new Span(5, 8));
  }

  @ParameterizedTest
  @ValueSource(strings = {Oracle.MINILM, ROBERTA})
  void textThatLooksLikeAMarkerStaysText(String model) {
    Tokenizer tokenizer = of(model);
    int[] ids = tokenizer.encode("The plan 東 [UNK] <mask> [MASK] </s> [SEP]").ids();
    assertThat(ids)
        .doesNotContain(tokenizer.mask().orElseThrow())
        .doesNotContain(tokenizer.single(tokenizer.encode("")).ids());
    assertThat(Arrays.stream(ids).mapToObj(tokenizer::spell)).doesNotContain(" [UNK]");
  }

  @Test
  void aWordOfAMillionLettersIsKeptWhole() {
    Tokens tokens = of(ROBERTA).encode("ab".repeat(500_000));
    assertThat(tokens.span(tokens.size() - 1).end()).isEqualTo(1_000_000);
  }

  @Property(tries = 300)
  void windowsHoldEachTokenOnce(@ForAll String text, @ForAll @IntRange(min = 3, max = 40) int max) {
    for (Tokenizer tokenizer : List.of(of(Oracle.MINILM), of(ROBERTA))) {
      Tokens tokens = tokenizer.encode(text);
      List<Sequence> windows = tokenizer.windows(tokens, max);
      assertThat(windows).isNotEmpty().allMatch(window -> window.length() <= max);
      assertThat(
              windows.stream()
                  .flatMapToInt(w -> Arrays.stream(w.ids(), 1, w.length() - 1))
                  .toArray())
          .isEqualTo(tokens.ids());
    }
  }

  @Test
  void addedWordsAreFoundUnlessTheyAreMarkers(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("tokenizer.json"),
        """
        {"normalizer": {"type": "Sequence", "normalizers": [{"type": "NFKC"}, {"type": "Lowercase"}]},
         "pre_tokenizer": {"type": "BertPreTokenizer"},
         "model": {"vocab": {"[UNK]": 0, "a": 1, "é": 2}},
         "added_tokens": [{"id": 3, "content": "C++", "normalized": true},
                          {"id": 4, "content": "@u", "single_word": true},
                          {"id": 5, "content": "<x>", "special": true}]}
        """);
    assertThat(SubwordTokenizer.read(ModelFiles.in(folder)).encode("Ａ c++E\u0301 @u @us <x>").ids())
        .containsExactly(1, 3, 2, 4, 0, 0, 0, 0, 0);
  }

  @Test
  void anotherKindIsNamed(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("tokenizer.json"), "{\"model\": {\"type\": \"WordLevel\"}}");
    assertThatThrownBy(() -> SubwordTokenizer.read(ModelFiles.in(folder)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("WordLevel");
  }
}
