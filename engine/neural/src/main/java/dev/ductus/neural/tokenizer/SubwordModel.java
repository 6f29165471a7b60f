package dev.ductus.neural.tokenizer;

import dev.ductus.models.tokens.Tokens;
import java.util.List;
import java.util.stream.Collectors;

/** Splits normalized text into words, and words into a vocabulary's pieces. */
interface SubwordModel {
  void encode(AlignedText text, Tokens.Builder out);

  /** Returns the text that a piece stands for, with a space in front if it opens a word. */
  String spell(String piece);

  /** Returns the text that a run of pieces stands for. */
  default String join(List<String> pieces) {
    String text = pieces.stream().map(this::spell).collect(Collectors.joining());
    return text.startsWith(" ") ? text.substring(1) : text;
  }
}
