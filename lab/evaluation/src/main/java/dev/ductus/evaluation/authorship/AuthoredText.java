package dev.ductus.evaluation.authorship;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.formats.CorpusFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text of a labelled corpus. Texts that share a source share a topic, so a fair test never has
 * one source on both sides.
 *
 * @param author who wrote it
 * @param sources the documents or threads that it is part of
 * @param text the text
 */
public record AuthoredText(String author, List<String> sources, String text) {
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern NUMBERED = Pattern.compile("[^_]+_\\d+_(\\d+(?:_\\d+)*)\\.\\w+");

  /** Copies the sources. */
  public AuthoredText {
    sources = List.copyOf(sources);
  }

  /**
   * Returns a corpus's texts by author, in the order read.
   *
   * @param sourcesInNames whether files are named {@code author_number_source[_source].txt}, as in
   *     the Extended Brennan-Greenstadt corpus; those that are not are then left out. Otherwise a
   *     text is its own source, unless the corpus says
   */
  public static Map<String, List<AuthoredText>> byAuthor(
      CorpusFiles corpus, boolean sourcesInNames) {
    Map<String, List<AuthoredText>> passages = new LinkedHashMap<>();
    for (CorpusFiles.Entry entry : corpus.entries()) {
      Optional<List<String>> sources =
          sourcesInNames
              ? sourcesIn(entry.name())
              : Optional.of(List.of(entry.source().orElse(entry.name())));
      for (Document text : sources.isPresent() ? entry.content().texts() : List.<Document>of()) {
        passages
            .computeIfAbsent(entry.author(), unused -> new ArrayList<>())
            .add(new AuthoredText(entry.author(), sources.get(), text.text()));
      }
    }
    if (passages.size() < 2) {
      throw new BadInputException(
          "The corpus needs texts by two authors or more"
              + (sourcesInNames ? ", in files named author_number_source.txt" : ""));
    }
    return passages;
  }

  private static Optional<List<String>> sourcesIn(String file) {
    Matcher name = NUMBERED.matcher(String.valueOf(Path.of(file).getFileName()));
    return name.matches()
        ? Optional.of(Splitter.on('_').splitToList(name.group(1)))
        : Optional.empty();
  }

  static int words(String text) {
    return (int) WORD.matcher(text).results().count();
  }

  /** Returns the text up to the end of its {@code count}th word. */
  public static String firstWords(String text, int count) {
    return text.substring(
        0, WORD.matcher(text).results().limit(count).mapToInt(MatchResult::end).max().orElse(0));
  }

  @Override
  public String toString() {
    return "AuthoredText[" + text.length() + " chars]";
  }
}
