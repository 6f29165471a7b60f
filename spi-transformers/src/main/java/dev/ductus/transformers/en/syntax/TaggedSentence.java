package dev.ductus.transformers.en.syntax;

import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.language.en.Morphology;
import java.util.List;
import java.util.Locale;

/** A sentence in its document, addressed by token index. */
public final class TaggedSentence {
  private final Document document;
  private final List<Token> tokens;
  private final String[] words;
  private final int first;

  /** Wraps a sentence of the document. */
  public TaggedSentence(Document document, Sentence sentence) {
    this.document = document;
    this.tokens = sentence.tokens();
    this.words = tokens.stream().map(t -> t.text().toLowerCase(Locale.ROOT)).toArray(String[]::new);
    int index = 0;
    while (index < words.length && !tokens.get(index).isWord()) {
      index++;
    }
    this.first = index;
  }

  /** Returns the document. */
  public Document document() {
    return document;
  }

  /** Returns the number of tokens. */
  public int size() {
    return words.length;
  }

  /** Returns the index of the first word, past any opening punctuation. */
  public int first() {
    return first;
  }

  /** Returns a token. */
  public Token token(int index) {
    return tokens.get(index);
  }

  /** Returns a token in lower case, or the empty string outside the sentence. */
  public String word(int index) {
    return index < 0 || index >= words.length ? "" : words[index];
  }

  /** Returns the span of the tokens from {@code from} up to {@code to}, of which there is one. */
  public Span span(int from, int to) {
    return new Span(tokens.get(from).span().start(), tokens.get(to - 1).span().end());
  }

  /** Returns those tokens as they were typed. */
  public String text(int from, int to) {
    return span(from, to).of(document.text());
  }

  /** Returns whether a token follows the one before with no space. */
  public boolean isAttached(int index) {
    return index > 0
        && index < words.length
        && tokens.get(index - 1).span().end() == tokens.get(index).span().start();
  }

  /** Returns whether a cut before this token would divide a word, at a hyphen, slash or clitic. */
  public boolean splitsWord(int index) {
    return isAttached(index) && joins(index - 1) && joins(index);
  }

  /** Returns false for a verb such as "put" in "they put", which may be past or present. */
  public boolean showsTense(int index, Morphology morphology) {
    Token token = tokens.get(index);
    boolean alike =
        token.pos() == Token.PartOfSpeech.VERB
            && words[index].equals(token.lemma())
            && morphology
                .inflect(token.lemma(), token.pos(), Token.Form.PAST)
                .filter(token.lemma()::equals)
                .isPresent();
    if (!alike) {
      return true;
    }
    return token.form() == Token.Form.PAST
        ? word(index - 1).matches("he|she|it")
        : word(index - 1).equals("to")
            || (index > 0 && token(index - 1).pos() == Token.PartOfSpeech.AUX);
  }

  private boolean joins(int index) {
    return tokens.get(index).isWord() || words[index].equals("-") || words[index].equals("/");
  }
}
