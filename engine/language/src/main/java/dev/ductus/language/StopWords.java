package dev.ductus.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.util.ClasspathResourceLoader;

/** Snowball's English stop words, as Lucene ships them. */
public final class StopWords {
  private static final CharArraySet ENGLISH = load("english");

  private StopWords() {}

  /** Returns whether a {@linkplain Words#fold folded} word is one. */
  public static boolean contains(String word) {
    return ENGLISH.contains(word);
  }

  static CharArraySet load(String language) {
    // On the module path Lucene opens its lists only to its own loader.
    try (InputStream in =
        new ClasspathResourceLoader(SnowballFilter.class).openResource(language + "_stop.txt")) {
      return CharArraySet.unmodifiableSet(WordlistLoader.getSnowballWordSet(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
