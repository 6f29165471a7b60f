package dev.ductus;

/**
 * A word, clitic or punctuation mark. As in Universal Dependencies, {@code don't} is two tokens,
 * {@code do} and {@code n't}.
 *
 * <pre>{@code
 * boolean past = token.pos() == PartOfSpeech.VERB && token.form() == Form.PAST;
 * }</pre>
 *
 * <p>The built-in analyzer gives no empty token. Immutable and thread-safe.
 *
 * @param span where it stands in the document's untouched text
 * @param text its characters, with straight quotes and without invisible ones
 * @param lemma its dictionary form, in lower case
 * @param pos its word class
 * @param form its inflection
 */
public record Token(Span span, String text, String lemma, PartOfSpeech pos, Form form) {
  /** The word classes of Universal Dependencies. */
  public enum PartOfSpeech {
    /** Adjective. */
    ADJ,
    /** Preposition or verb particle. */
    ADP,
    /** Adverb. */
    ADV,
    /** Auxiliary, modal or copula. */
    AUX,
    /** Coordinating conjunction. */
    CCONJ,
    /** Determiner. */
    DET,
    /** Interjection. */
    INTJ,
    /** Common noun. */
    NOUN,
    /** Number. */
    NUM,
    /** Infinitive "to", "not" or the possessive ending. */
    PART,
    /** Pronoun. */
    PRON,
    /** Name. */
    PROPN,
    /** Punctuation. */
    PUNCT,
    /** Subordinating conjunction. */
    SCONJ,
    /** Symbol. */
    SYM,
    /** Main verb. */
    VERB,
    /** Anything else. */
    X
  }

  /** How a word is inflected. */
  public enum Form {
    /** The dictionary form: go, child, good. Words that do not inflect have it too. */
    BASE,
    /** Children. */
    PLURAL,
    /** Goes. */
    THIRD_PERSON,
    /** Went. */
    PAST,
    /** Gone. */
    PAST_PARTICIPLE,
    /** Going. */
    GERUND,
    /** Better. */
    COMPARATIVE,
    /** Best. */
    SUPERLATIVE
  }

  /** Returns whether the token holds a letter or a digit. */
  public boolean isWord() {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return pos + "" + span;
  }
}
