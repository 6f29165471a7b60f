package dev.ductus.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.CharMatcher;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A document of PAN's style-change task (2023 on): {@code problem-X.txt}, with one paragraph or
 * sentence a line.
 *
 * @param file the document's file
 * @param units its lines, without their line ends; there is at least one
 * @param lineFeeds how many boundaries PAN counts: more than between units, if line feeds end it
 */
public record StyleChangeProblem(Path file, List<String> units, int lineFeeds) {
  private static final Pattern NAME = Pattern.compile("problem-.+\\.txt");
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> TOPICS =
      Map.of("easy", "varied", "medium", "similar", "hard", "same");
  private static final Pattern SENTENCE_BREAK =
      Pattern.compile("\\p{Ll}{2}[.?!] +\\p{Lu}(?:\\p{Ll}| )");

  /** PAN's paragraphs hold several sentences two times in three, and its sentences hardly ever. */
  private static final double MOST_RUN_ON_SENTENCES = 0.1;

  /** Copies the units. */
  public StyleChangeProblem {
    units = List.copyOf(units);
  }

  /**
   * Where the writer changes.
   *
   * @param changes for each boundary between two units, whether their writers differ
   * @param authors the number of writers, if the file gives it
   */
  public record Truth(List<Boolean> changes, OptionalInt authors) {
    /** Copies the changes. */
    public Truth {
      changes = List.copyOf(changes);
    }
  }

  /** Returns whether the file's name is that of a problem. */
  public static boolean matches(Path file) {
    return NAME.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** Returns the problems' files directly inside a folder, in name order. */
  public static List<Path> files(Path folder) {
    return Folders.children(folder).stream().filter(StyleChangeProblem::matches).toList();
  }

  /** Returns the folders at or below {@code root} that hold problems, in name order. */
  public static List<Path> folders(Path root) {
    return Folders.files(root).stream()
        .filter(file -> !file.equals(root) && matches(file))
        .map(file -> file.resolveSibling(""))
        .distinct()
        .toList();
  }

  /** Returns the {@link #folders}, and refuses a root that has none. */
  public static List<Path> foldersOrFail(Path root) {
    if (!Files.isDirectory(root)) {
      throw new BadInputException(root + ": is not a folder");
    }
    List<Path> folders = folders(root);
    if (folders.isEmpty()) {
      throw new BadInputException(root + ": holds no problem-X.txt");
    }
    return folders;
  }

  /**
   * Returns the detector's option {@code topic} for a folder's level, which is its own name or, as
   * in {@code easy/train}, its parent's.
   */
  public static String topicOf(Path folder) {
    Path full = folder.toAbsolutePath().normalize();
    return TOPICS.getOrDefault(
        name(full), TOPICS.getOrDefault(name(full.resolveSibling("")), "unknown"));
  }

  /** Returns the detector's option {@code unit} for a set, which its lines tell. */
  public static String unitOf(List<List<String>> documents) {
    List<String> lines = documents.stream().flatMap(List::stream).toList();
    long runOn = lines.stream().filter(line -> SENTENCE_BREAK.matcher(line).find()).count();
    return runOn > MOST_RUN_ON_SENTENCES * lines.size() ? "paragraph" : "sentence";
  }

  /** Returns a problem's units as the detector's option {@code lines} takes them. */
  public static Document document(List<String> units) {
    return Document.of(String.join("\n", units) + "\n");
  }

  static boolean isLevel(Path folder) {
    return TOPICS.containsKey(name(folder.toAbsolutePath().normalize()));
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }

  /**
   * Reads a problem. Only LF ends a unit: some of PAN's paragraphs hold a lone CR. A line end at
   * the end of the file starts no unit, but a blank line inside it is one.
   *
   * @throws BadInputException naming the file, if it is unreadable or empty
   */
  public static StyleChangeProblem read(Path file) {
    String text = TextFile.read(file).document().text();
    return new StyleChangeProblem(
        file, List.of(text.split("\r?\n", 0)), CharMatcher.is('\n').countIn(text));
  }

  /** Counts the line feeds of a problem that is not text, or 0 if it cannot be opened. */
  public static int lineFeeds(Path file) {
    try {
      return Files.isRegularFile(file)
          ? CharMatcher.is('\n').countIn(Files.readString(file, StandardCharsets.ISO_8859_1))
          : 0;
    } catch (IOException unreadable) {
      return 0;
    }
  }

  /** Returns the name of the file that answers a problem's. */
  public static String solutionName(Path file) {
    return "solution-" + String.valueOf(file.getFileName()).replaceFirst("txt$", "json");
  }

  /** Returns the X of {@code problem-X.txt}. */
  public String id() {
    return String.valueOf(file.getFileName()).replaceAll("^problem-|\\.txt$", "");
  }

  /** Returns where this problem's truth would be: beside it. */
  public Path truthFile() {
    return file.resolveSibling("truth-problem-" + id() + ".json");
  }

  /** Reads the truth that lies beside the problem, as {@link #truth(Path)} does. */
  public Truth truth() {
    return truth(truthFile());
  }

  /**
   * Reads this problem's truth, or a solution, from a file. Answers for line feeds that end the
   * problem may be given, and are dropped.
   *
   * @throws BadInputException naming the file, unless it has a 0 or 1 for each boundary
   */
  public Truth truth(Path source) {
    JsonNode root;
    try {
      root = JSON.readTree(TextFile.read(source).text());
    } catch (JsonProcessingException quotesTheText) {
      throw new BadInputException(source + ": is not JSON");
    }
    if (!root.path("changes").isArray()) {
      throw new BadInputException(source + ": has no array 'changes'");
    }
    List<Boolean> changes = new ArrayList<>();
    for (JsonNode change : root.path("changes")) {
      if (!change.isInt() || (change.intValue() != 0 && change.intValue() != 1)) {
        throw new BadInputException(source + ": each of 'changes' must be 0 or 1");
      }
      changes.add(change.intValue() == 1);
    }
    if (changes.size() != units.size() - 1 && changes.size() != lineFeeds) {
      throw new BadInputException(
          "%s: has %d changes for %d boundaries"
              .formatted(source, changes.size(), units.size() - 1));
    }
    JsonNode authors = root.path("authors");
    return new Truth(
        changes.subList(0, units.size() - 1),
        authors.isInt() ? OptionalInt.of(authors.intValue()) : OptionalInt.empty());
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
