package dev.ductus.evaluation.authorship;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.detectors.verifiers.calibration.ShippedWriters.Genre;
import dev.ductus.detectors.verifiers.calibration.ShippedWriters.Writer;
import dev.ductus.formats.Folders;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses the writers who are shipped as references. */
public final class ReferenceTexts {
  private static final int POSTERS = 300;
  private static final int REDDIT_WRITERS = 100;
  private static final int MOST_WORDS = 1000;
  private static final int SHIPPED_POSTERS = 90;
  private static final int SHIPPED_REDDIT_WRITERS = 40;
  private static final int MOST_TEXTS = 3;
  private static final Pattern COMMON = Pattern.compile("\\b(the|and|to|of)\\b");

  private ReferenceTexts() {}

  /** Returns the half of a corpus's authors who never enter the reference, to calibrate on. */
  public static Map<String, List<AuthoredText>> forCalibration(
      Map<String, List<AuthoredText>> corpus) {
    return Maps.filterKeys(corpus, author -> !isForReference(author));
  }

  private static boolean isForReference(String author) {
    return Hashing.murmur3_32_fixed().hashUnencodedChars(author).asInt() % 2 == 0;
  }

  /**
   * Returns a text for each of the writers against whom risk is measured.
   *
   * @param posts a corpus, of which half the authors may be chosen
   * @param reddit a folder of PAN style-change problems with their truth
   */
  public static List<Document> forRisk(
      Map<String, List<AuthoredText>> posts, Path reddit, long seed) {
    return posts(posts, POSTERS, reddit, REDDIT_WRITERS, seed);
  }

  /** Returns fewer of those writers, to stand beside the other genres. */
  public static List<Writer> posters(
      Map<String, List<AuthoredText>> posts, Path reddit, long seed) {
    return posts(posts, SHIPPED_POSTERS, reddit, SHIPPED_REDDIT_WRITERS, seed).stream()
        .map(text -> new Writer(Genre.POSTS, List.of(text)))
        .toList();
  }

  /** Returns the novelists who have one novel. Only the others give trials, and none is shipped. */
  public static List<Writer> novelists(Map<String, List<AuthoredText>> novels) {
    return writers(Genre.NOVELS, Maps.filterValues(novels, texts -> !hasSeveralSources(texts)));
  }

  /** Returns the half of the speakers who are not {@linkplain #forCalibration calibrated on}. */
  public static List<Writer> speakers(Map<String, List<AuthoredText>> addresses) {
    return writers(Genre.ADDRESSES, Maps.filterKeys(addresses, ReferenceTexts::isForReference));
  }

  /** Returns whether a writer can be tried on one source and known by another. */
  public static boolean hasSeveralSources(List<AuthoredText> texts) {
    return texts.stream().map(AuthoredText::sources).distinct().count() > 1;
  }

  private static List<Writer> writers(Genre genre, Map<String, List<AuthoredText>> corpus) {
    return corpus.values().stream()
        .map(
            texts ->
                new Writer(
                    genre,
                    texts.stream()
                        .limit(MOST_TEXTS)
                        .map(text -> Document.of(text.text()))
                        .toList()))
        .toList();
  }

  private static List<Document> posts(
      Map<String, List<AuthoredText>> posts, int onUsenet, Path reddit, int onReddit, long seed) {
    List<String> posters =
        Maps.filterKeys(posts, ReferenceTexts::isForReference).values().stream()
            .map(
                all ->
                    all.stream()
                        .map(AuthoredText::text)
                        .sorted(Comparator.comparingInt(text -> -text.length()))
                        .collect(Collectors.joining("\n")))
            .toList();
    List<Document> texts = new ArrayList<>(draw(posters, 500, onUsenet, seed));
    texts.addAll(draw(runs(reddit), 250, onReddit, seed));
    if (texts.size() < onReddit) {
      throw new BadInputException(
          "Only " + texts.size() + " writers have enough text for a reference");
    }
    return texts;
  }

  private static List<Document> draw(List<String> texts, int fewestWords, int count, long seed) {
    List<String> shuffled = new ArrayList<>(texts);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled.stream()
        .map(text -> AuthoredText.firstWords(text, MOST_WORDS))
        .filter(text -> AuthoredText.words(text) >= fewestWords)
        // Tables, code and encoded files are not prose.
        .filter(text -> COMMON.matcher(text).results().count() * 100 > text.length())
        .limit(count)
        .map(Document::of)
        .toList();
  }

  /** Returns the runs of paragraphs with no change of writer. A paragraph is used once. */
  private static List<String> runs(Path folder) {
    List<String> runs = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    ObjectMapper json = new ObjectMapper();
    for (Path file : Folders.files(folder)) {
      String name = String.valueOf(file.getFileName());
      if (name.matches("problem-.*\\.txt")) {
        Path truth = file.resolveSibling("truth-" + name.replace(".txt", ".json"));
        JsonNode changes;
        try {
          changes = json.readTree(TextFile.read(truth).text()).path("changes");
        } catch (IOException e) {
          throw new BadInputException(truth + ": is not JSON", e);
        }
        List<String> paragraphs = Splitter.on('\n').splitToList(TextFile.read(file).text());
        StringBuilder run = new StringBuilder();
        for (int i = 0; i < paragraphs.size(); i++) {
          run.append(seen.add(paragraphs.get(i)) ? paragraphs.get(i) + "\n" : "");
          if (changes.path(i).asInt(1) == 1) {
            runs.add(run.toString());
            run.setLength(0);
          }
        }
      }
    }
    return runs;
  }
}
