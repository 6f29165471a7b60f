package dev.ductus.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.ductus.BadInputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * PAN's layouts for authorship verification. That of 2013-15 has a folder for each problem, with
 * {@code known01.txt}... and {@code unknown.txt}, and the files {@code truth.txt} and {@code
 * answers.txt}. That of 2020 has {@code pairs.jsonl}, {@code truth.jsonl} and {@code
 * answers.jsonl}.
 */
public final class PanVerification {
  /**
   * One problem. Of a pair, the first text is the known one.
   *
   * @param id its name
   * @param known texts by one writer
   * @param questioned the text in question
   */
  public record Problem(String id, List<String> known, String questioned) {
    /** Copies the texts. */
    public Problem {
      known = List.copyOf(known);
    }

    @Override
    public String toString() {
      return "Problem[" + id + "]";
    }
  }

  private static final Pattern TEXT = Pattern.compile("(?i)(un)?known.*");
  private static final Pattern NOTES =
      Pattern.compile("(?i)(truth|contents|answers)\\.(txt|jsonl?)(\\.gz)?");

  private PanVerification() {}

  /** Returns whether a folder holds problems in either layout. */
  public static boolean holdsProblems(Path folder) {
    return Files.isDirectory(folder)
        && (find(folder, "pairs.jsonl").isPresent()
            || Folders.children(folder).stream()
                .anyMatch(
                    child ->
                        Files.isDirectory(child)
                            && !named(child, "unknown").isEmpty()
                            && !named(child, "known").isEmpty()));
  }

  /** Returns whether a file below a folder of problems has a place in their layout. */
  public static boolean belongs(Path file, Path folder) {
    Path place = folder.relativize(file);
    Optional<Path> pairs = find(folder, "pairs.jsonl");
    return NOTES.matcher(place.toString()).matches()
        || (pairs.isPresent()
            ? pairs.get().equals(file)
            : place.getNameCount() == 2 && TEXT.matcher(place.getName(1).toString()).matches());
  }

  /**
   * Reads a folder's problems, and passes the message for each bad one to {@code failures}.
   *
   * @throws BadInputException if the folder is in neither layout
   */
  public static List<Problem> read(Path folder, Consumer<String> failures) {
    if (!holdsProblems(folder)) {
      Folders.children(folder);
      throw new BadInputException(
          folder + ": holds neither pairs.jsonl nor folders with unknown.txt and known01.txt");
    }
    Optional<Path> pairs = find(folder, "pairs.jsonl");
    if (pairs.isPresent()) {
      Map<String, Problem> problems = new LinkedHashMap<>();
      JsonLines.read(
          pairs.get(),
          line -> putOnce(problems, line.text("id"), pair(line), line.place()),
          error -> failures.accept(String.valueOf(error.getMessage())));
      return List.copyOf(problems.values());
    }
    List<Problem> problems = new ArrayList<>();
    for (Path child : Folders.children(folder)) {
      try {
        if (Files.isDirectory(child)) {
          problems.add(problem(child));
        }
      } catch (BadInputException e) {
        failures.accept(String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }

  private static Problem pair(JsonLines.Line line) {
    JsonNode pair = line.object().path("pair");
    if (pair.size() != 2 || !pair.path(0).isTextual() || !pair.path(1).isTextual()) {
      throw line.bad("'pair' must hold two texts");
    }
    return new Problem(line.text("id"), List.of(pair.path(0).asText()), pair.path(1).asText());
  }

  private static Problem problem(Path folder) {
    List<Path> known = named(folder, "known");
    List<Path> unknown = named(folder, "unknown");
    if (known.isEmpty() || unknown.size() != 1) {
      throw new BadInputException(folder + ": needs one unknown.txt and at least one known01.txt");
    }
    Function<Path, String> text = file -> TextFile.read(file).document().text();
    return new Problem(
        String.valueOf(folder.getFileName()),
        known.stream().map(text).toList(),
        text.apply(unknown.get(0)));
  }

  private static List<Path> named(Path folder, String prefix) {
    return Folders.children(folder).stream()
        .filter(f -> String.valueOf(f.getFileName()).toLowerCase(Locale.ROOT).startsWith(prefix))
        .filter(Files::isRegularFile)
        .toList();
  }

  /**
   * Reads whether each problem has one author, from a truth file or the folder that holds it.
   *
   * @throws BadInputException if there is none, or a line is bad
   */
  public static Map<String, Boolean> truth(Path path) {
    return table(
        locate(path, "truth"),
        "same",
        value ->
            switch (value.toLowerCase(Locale.ROOT)) {
              case "y", "true" -> Optional.of(true);
              case "n", "false" -> Optional.of(false);
              default -> Optional.empty();
            },
        "Y or N, or true or false");
  }

  /**
   * Reads each problem's score, from an answers file or the folder that holds it.
   *
   * @throws BadInputException if there is none, or a line is bad
   */
  public static Map<String, Double> answers(Path path) {
    return table(
        locate(path, "answers"),
        "value",
        value ->
            Optional.of(value)
                .filter(text -> text.matches("-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))
                .map(Double::valueOf)
                .filter(score -> score >= 0 && score <= 1),
        "a score from 0 to 1");
  }

  private static <T> Map<String, T> table(
      Path file, String field, Function<String, Optional<T>> parser, String expected) {
    Map<String, T> table = new LinkedHashMap<>();
    if (JsonLines.matches(file)) {
      JsonLines.read(
          file,
          line -> {
            JsonNode node = line.object().path(field);
            // PAN's scorer takes a value in a list of one, and some submissions have it so.
            T value =
                parser
                    .apply((node.size() == 1 ? node.path(0) : node).asText())
                    .orElseThrow(() -> line.bad("'" + field + "' must be " + expected));
            putOnce(table, line.text("id"), value, line.place());
          });
      return table;
    }
    List<String> lines = TextFile.read(file).text().lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String place = file + ", line " + (i + 1);
      int gap = Math.max(line.lastIndexOf(' '), line.lastIndexOf('\t'));
      if (!line.isEmpty()) {
        T value =
            parser
                .apply(gap < 0 ? "" : line.substring(gap + 1))
                .orElseThrow(
                    () -> new BadInputException(place + ": must be an id and " + expected));
        putOnce(table, line.substring(0, gap).strip(), value, place);
      }
    }
    return table;
  }

  private static <T> void putOnce(Map<String, T> table, String id, T value, String place) {
    if (table.putIfAbsent(id, value) != null) {
      throw new BadInputException(place + ": repeats an earlier line's id");
    }
  }

  /** Returns the name of the file that answers a folder's problems. */
  public static String answersName(Path folder) {
    return find(folder, "pairs.jsonl").isPresent() ? "answers.jsonl" : "answers.txt";
  }

  /** Returns the content of an answers file. */
  public static String format(Path file, Map<String, Double> answers) {
    boolean pairs = JsonLines.matches(file);
    StringBuilder content = new StringBuilder();
    answers.forEach(
        (id, score) -> {
          BigDecimal value = BigDecimal.valueOf(score).setScale(6, RoundingMode.HALF_EVEN);
          content.append(
              pairs
                  ? JsonNodeFactory.instance
                      .objectNode()
                      .put("id", id)
                      .put("value", value.doubleValue())
                  : id + " " + value.toPlainString());
          content.append('\n');
        });
    return content.toString();
  }

  private static Path locate(Path path, String name) {
    if (!Files.isDirectory(path)) {
      return path;
    }
    return find(path, name + ".jsonl")
        .or(() -> find(path, name + ".txt"))
        .orElseThrow(
            () ->
                new BadInputException(path + ": holds no " + name + ".txt or " + name + ".jsonl"));
  }

  private static Optional<Path> find(Path folder, String name) {
    return Stream.of(name, name + ".gz")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
