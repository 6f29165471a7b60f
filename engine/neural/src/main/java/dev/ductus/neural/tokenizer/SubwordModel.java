package dev.ductus.neural.tokenizer;

import dev.ductus.models.tokens.Tokens;

/** Splits normalized text into words, and words into a vocabulary's pieces. */
interface SubwordModel {
  void encode(AlignedText text, Tokens.Builder out);

  /** Returns the text that a piece stands for, with a space in front if it opens a word. */
  String spell(String piece);
}
