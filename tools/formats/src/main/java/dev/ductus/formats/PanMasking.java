package dev.ductus.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Result;
import dev.ductus.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The layout of PAN's author masking task: a folder a problem, and an answer in short passages. */
public final class PanMasking {
  /** The file of a problem that is to be masked. Every other is by the same author. */
  public static final String ORIGINAL = "original.txt";

  /** The file of an answer. */
  public static final String ANSWER = "obfuscation.json";

  private static final Pattern WORD_START = Pattern.compile("(?<=\\s)\\S");
  private static final int LONGEST = 48;
  private static final int LONG = 30;

  /**
   * A short stretch of a problem's text, and what it became.
   *
   * @param original the stretch
   * @param obfuscation its rewrite
   */
  public record Passage(String original, String obfuscation) {}

  private PanMasking() {}

  /** Returns whether a folder has anything that could be a problem. */
  public static boolean holdsProblems(Path input) {
    List<Path> folders = Folders.children(input).stream().filter(Files::isDirectory).toList();
    return Files.exists(input.resolve(ORIGINAL))
        || folders.stream().anyMatch(folder -> Files.exists(folder.resolve(ORIGINAL)))
        || (folders.size() == 1 && holdsProblems(folders.get(0)));
  }

  /**
   * Returns whether a folder can be nothing else: it has a whole problem, and every file outside
   * {@code output} is named as PAN names them.
   */
  public static boolean holdsOnlyProblems(Path input, Path output) {
    Path answers = OverwriteGuard.resolve(output);
    List<Path> files =
        Folders.files(input).stream()
            .filter(
                file -> !Files.exists(file) || !OverwriteGuard.resolve(file).startsWith(answers))
            .toList();
    return holdsProblems(input)
        && files.stream().allMatch(f -> isKnown(f) || f.endsWith(ORIGINAL) || f.endsWith(ANSWER))
        && files.stream().anyMatch(f -> isKnown(f) && Files.exists(f.resolveSibling(ORIGINAL)));
  }

  private static boolean isKnown(Path file) {
    return String.valueOf(file.getFileName()).matches("same-author.*\\.txt");
  }

  /** Returns the problems' folders. A folder that is itself a problem stands for just that one. */
  public static List<Path> problems(Path input) {
    if (Files.exists(input.resolve(ORIGINAL))) {
      return List.of(input.toAbsolutePath().normalize());
    }
    List<Path> folders = Folders.children(input).stream().filter(Files::isDirectory).toList();
    if (folders.stream().anyMatch(folder -> Files.exists(folder.resolve(ORIGINAL)))) {
      return folders;
    }
    if (folders.size() == 1) {
      // An archive often unpacks into one more folder than was meant.
      return problems(folders.get(0));
    }
    throw new BadInputException(input + ": holds no folder with an " + ORIGINAL);
  }

  /** Returns a problem's known texts. */
  public static List<Path> known(Path problem) {
    return Folders.files(problem).stream()
        .filter(file -> !file.endsWith(ORIGINAL) && !file.endsWith(ANSWER))
        .toList();
  }

  /** Returns the answer for the result of one step, given the sentences of its input. */
  public static String answer(Result result, List<Span> sentences) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    int at = 0;
    for (Passage passage : passages(result, sentences)) {
      int end = at + passage.original().codePointCount(0, passage.original().length());
      array
          .addObject()
          .put("original", passage.original())
          .put("original-start-charpos", at)
          .put("original-end-charpos", end)
          .put("obfuscation", passage.obfuscation())
          .put("obfuscation-id", array.size());
      at = end;
    }
    return array.toPrettyString() + "\n";
  }

  /** Returns passages that join up into a result's source and into its text. */
  public static List<Passage> passages(Result result, List<Span> sentences) {
    Document output = result.output();
    String source = output.source();
    List<Passage> passages = new ArrayList<>();
    int from = 0;
    int outputFrom = 0;
    for (int to : cuts(result, sentences)) {
      int outputTo =
          to == source.length()
              ? output.text().length()
              : output.fromSource(new Span(to, to)).start();
      passages.add(
          new Passage(source.substring(from, to), output.text().substring(outputFrom, outputTo)));
      from = to;
      outputFrom = outputTo;
    }
    return passages;
  }

  /**
   * Reads any system's answer from a problem's folder. Passages are found in the source by their
   * text, since systems differ on offsets, and what an answer skips counts as unchanged.
   *
   * @throws BadInputException if it is missing, malformed, or answers another text
   */
  public static List<Passage> read(Path folder, String source) {
    Path file = folder.resolve(ANSWER);
    JsonNode array;
    try {
      array = new ObjectMapper().readTree(TextFile.read(file).text());
    } catch (JsonProcessingException quotesTheText) {
      throw new BadInputException(file + ": is not valid JSON");
    }
    List<Passage> passages = new ArrayList<>();
    int at = 0;
    for (JsonNode item : array) {
      String original = item.path("original").asText().replace("\uFEFF", "");
      int start = source.indexOf(original, at);
      if (start < 0 || !item.hasNonNull("original") || !item.hasNonNull("obfuscation")) {
        throw new BadInputException(file + ": has a passage that is incomplete or not in the text");
      }
      String skipped = source.substring(at, start);
      passages.add(new Passage(skipped + original, skipped + item.path("obfuscation").asText()));
      at = start + original.length();
    }
    if (at < source.length()) {
      passages.add(new Passage(source.substring(at), source.substring(at)));
    }
    return passages;
  }

  /** Cuts at sentences, and inside long ones at punctuation if it can, but never inside an edit. */
  private static List<Integer> cuts(Result result, List<Span> sentences) {
    String source = result.output().source();
    BitSet inEdit = new BitSet();
    BitSet inChange = new BitSet();
    result.decisions().forEach(decision -> mark(decision.edit().extent(), inEdit));
    result.output().changes().forEach(change -> mark(change.source(), inChange));
    Set<Integer> starts = sentences.stream().map(Span::start).collect(Collectors.toSet());
    List<Integer> cuts = new ArrayList<>();
    Matcher word = WORD_START.matcher(source);
    int words = source.isEmpty() || Character.isWhitespace(source.charAt(0)) ? 0 : 1;
    while (word.find()) {
      int at = word.start();
      boolean pause = words >= LONG && at > 1 && ",;:".indexOf(source.charAt(at - 2)) >= 0;
      boolean natural = (starts.contains(at) || pause) && !inEdit.get(at);
      if (words > 0 && (natural || words >= LONGEST) && !inChange.get(at)) {
        cuts.add(at);
        words = 0;
      }
      words++;
    }
    cuts.add(source.length());
    return cuts;
  }

  private static void mark(Span span, BitSet inside) {
    inside.set(span.start() + 1, Math.max(span.start() + 1, span.end()));
  }
}
