package dev.ductus.language.en;

import dev.ductus.language.SnowballStopWords;
import dev.ductus.language.Words;
import java.util.function.Predicate;

/** Snowball's English stop words, as Lucene ships them. */
public final class StopWords {
  private static final Predicate<String> ENGLISH = SnowballStopWords.of("english");

  private StopWords() {}

  /** Returns whether a {@linkplain Words#fold folded} word is one. */
  public static boolean contains(String word) {
    return ENGLISH.test(word);
  }
}
