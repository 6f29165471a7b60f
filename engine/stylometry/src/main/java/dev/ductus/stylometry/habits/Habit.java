package dev.ductus.stylometry.habits;

/**
 * Something that a writer does, and that {@link Habits} counts.
 *
 * @param index its place in {@link Habits#all()}
 * @param id a key to store it under, such as {@code lower-case-i} or {@code word:however}
 * @param name a noun phrase for a person, which never quotes the counted text
 * @param group what sort of habit it is
 */
public record Habit(int index, String id, String name, Group group) {
  /** The sorts of habit. */
  public enum Group {
    /** Characters, spacing and layout that an editor or a keyboard may change. */
    TYPOGRAPHY,
    /** Punctuation marks and where they go. */
    PUNCTUATION,
    /** Case, contractions, numerals and informal spellings. */
    SPELLING,
    /** The lengths of words and sentences, word endings and how sentences open. */
    SHAPE,
    /** Any word of a short list, such as hedges. */
    WORD_CLASS,
    /** One function word. */
    FUNCTION_WORD
  }
}
