package dev.ductus.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.tokenizer.SubwordTokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The input holds all of a tokenizer's files, with a form feed after each. */
final class TokenizerTarget implements Target {
  private static final Path TINY = Path.of("../../engine/neural/src/test/resources/oracle");
  private static final List<String> FILES =
      List.of("tokenizer_config.json", "tokenizer.json", "vocab.txt", "vocab.json", "merges.txt");
  private static final String TEXT = "The rivers  rose, café £5 東 🙂 <mask>\n";
  private static final String WORD_PIECES =
      """
      {"added_tokens":[{"id":5,"content":"rose","normalized":true,"single_word":true},
      {"id":6,"content":"£5","lstrip":true,"rstrip":true}],
      "normalizer":{"type":"Sequence","normalizers":[{"type":"NFD"},{"type":"Lowercase"},
      {"type":"StripAccents"},{"type":"BertNormalizer","lowercase":true}]},
      "pre_tokenizer":{"type":"BertPreTokenizer"},
      "post_processor":{"type":"TemplateProcessing",
      "single":[{"SpecialToken":{"id":"[CLS]","type_id":0}},{"Sequence":{"id":"A","type_id":0}}],
      "pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],
      "special_tokens":{"[CLS]":{"id":"[CLS]","ids":[1]}}},
      "model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##",
      "max_input_chars_per_word":100,"vocab":{"[UNK]":0,"[CLS]":1,"the":2,"river":3,"##s":4}}}
      """;

  private final Path folder;

  TokenizerTarget(Path folder) {
    this.folder = folder;
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    return Stream.of(
            "\f" + WORD_PIECES,
            "{\"add_prefix_space\":true}\f" + tiny("roberta/tokenizer.json"),
            "{\"do_lower_case\":false}\f\f" + tiny("bert/vocab.txt"),
            "\f\f\f" + tiny("deberta/vocab.json") + "\f" + tiny("deberta/merges.txt"))
        .map(seed -> seed.getBytes(UTF_8))
        .toList();
  }

  private static String tiny(String file) throws IOException {
    return Files.readString(TINY.resolve(file));
  }

  @Override
  public void parse(byte[] bytes) throws IOException {
    int start = 0;
    for (String name : FILES) {
      int end = start;
      while (end < bytes.length && bytes[end] != '\f') {
        end++;
      }
      Files.deleteIfExists(folder.resolve(name));
      if (end > start) {
        Files.write(folder.resolve(name), Arrays.copyOfRange(bytes, start, end));
      }
      start = end + 1;
    }
    Tokenizer tokenizer = SubwordTokenizer.read(ModelFiles.in(folder));
    Tokens tokens = tokenizer.encode(TEXT);
    for (int i = 0; i < tokens.size(); i++) {
      assertThat(tokens.span(i).end()).isLessThanOrEqualTo(TEXT.length());
      assertThat(tokens.id(i)).isBetween(0, tokenizer.size() - 1);
      assertThat(tokenizer.spell(tokens.id(i))).isNotNull();
    }
    assertThat(tokenizer.pair(tokens, tokens)).isNotNull();
    assertThat(tokenizer.windows(tokens, tokenizer.singleMarkers() + 4)).isNotEmpty();
  }
}
