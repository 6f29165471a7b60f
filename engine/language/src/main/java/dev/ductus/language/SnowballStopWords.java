package dev.ductus.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Predicate;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.util.ClasspathResourceLoader;

/** Snowball's lists of stop words, as Lucene ships them. */
public final class SnowballStopWords {
  private SnowballStopWords() {}

  /** Returns the test for a language's folded stop words, given a name such as {@code french}. */
  public static Predicate<String> of(String language) {
    // On the module path Lucene opens its lists only to its own loader.
    try (InputStream in =
        new ClasspathResourceLoader(SnowballFilter.class).openResource(language + "_stop.txt")) {
      CharArraySet words = WordlistLoader.getSnowballWordSet(in);
      return word -> words.contains(word);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
