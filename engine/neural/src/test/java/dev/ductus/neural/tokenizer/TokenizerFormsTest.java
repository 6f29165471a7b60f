package dev.ductus.neural.tokenizer;

import static dev.ductus.neural.tokenizer.TokenizerForms.SMOL;
import static dev.ductus.neural.tokenizer.TokenizerForms.tokenizer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.Oracle;
import dev.ductus.neural.store.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerFormsTest {
  @ParameterizedTest
  @ValueSource(strings = {SMOL, "qwen", "llama", "deberta-v3", "added-in-file", "added-in-config"})
  void idsOffsetsAndWordsEqualPythons(String form) {
    for (JsonNode expected : TokenizerForms.answers(form).get("cases")) {
      String text = expected.get("text").asText();
      Tokens tokens = tokenizer(form).encode(text);
      assertThat(tokens.ids()).as(text).isEqualTo(Oracle.ints(expected.get("ids")));
      assertThat(
              IntStream.range(0, tokens.size())
                  .flatMap(i -> IntStream.of(tokens.span(i).start(), tokens.span(i).end()))
                  .toArray())
          .as(text)
          .isEqualTo(Oracle.ints(expected.get("spans")));
      assertThat(IntStream.range(0, tokens.size()).filter(tokens::startsWord).toArray())
          .as(text)
          .isEqualTo(Oracle.ints(expected.get("words")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {SMOL, "qwen", "llama"})
  void decodingJoinsTheBytesOfACharacter(String form) {
    String text = " ᚠ 🫠 龘,\n\tend ";
    assertThat(tokenizer(form).decode(tokenizer(form).encode(text).ids())).isEqualTo(text);
  }

  @Test
  void decodingLeavesOutMarkersAndUnusedIds() {
    Tokenizer smol = tokenizer(SMOL);
    int[] ids = Ints.concat(new int[] {1, -1}, smol.encode("Hi").ids(), new int[] {2, smol.size()});
    assertThat(smol.decode(ids)).isEqualTo("Hi");
    assertThat(smol.decode(smol.encode("a🫠").head(2).ids())).isEqualTo("a\uFFFD");
    Tokenizer bert = tokenizer("added-in-file");
    assertThat(bert.decode(bert.single(bert.encode("Use C++")).ids())).isEqualTo("use c++");
  }

  @Test
  void qwenComposesAccents() {
    Tokenizer qwen = tokenizer("qwen");
    assertThat(qwen.encode("cafe\u0301").ids()).isEqualTo(qwen.encode("café").ids());
  }

  @Test
  void aMarkerAddedBesideTheVocabularyStaysText(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("vocab.txt"), "[UNK]\n[CLS]\n[SEP]\na\n");
    Files.writeString(folder.resolve("added_tokens.json"), "{\"e1\": 4, \"b\": 5, \"a\": 6}");
    Files.writeString(
        folder.resolve("tokenizer_config.json"), "{\"additional_special_tokens\": [\"e1\"]}");
    assertThat(SubwordTokenizer.read(ModelFiles.in(folder)).encode("a b e1").ids())
        .containsExactly(3, 5, 0);
  }

  @Test
  void anotherPatternIsRefused(@TempDir Path folder) throws IOException {
    Path qwen = TokenizerForms.files("qwen").folder().resolve("tokenizer.json");
    Files.writeString(
        folder.resolve("tokenizer.json"), Files.readString(qwen).replace("{L}+", "{Lu}+"));
    assertThatThrownBy(() -> SubwordTokenizer.read(ModelFiles.in(folder)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("BPE over [Split, ByteLevel]");
  }
}
