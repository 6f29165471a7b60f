package dev.ductus.formats;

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

  private PanMasking() {}

  /** Returns whether a folder is in this layout, and not an ordinary folder of texts. */
  public static boolean holdsProblems(Path input) {
    List<Path> folders = Folders.children(input).stream().filter(Files::isDirectory).toList();
    return Files.exists(input.resolve(ORIGINAL))
        || folders.stream().anyMatch(folder -> Files.exists(folder.resolve(ORIGINAL)))
        || (folders.size() == 1 && holdsProblems(folders.get(0)));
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
    Document output = result.output();
    String source = output.source();
    CodePointOffsets offsets = new CodePointOffsets(source);
    ArrayNode passages = JsonNodeFactory.instance.arrayNode();
    int from = 0;
    int outputFrom = 0;
    for (int to : cuts(result, sentences)) {
      int outputTo =
          to == source.length()
              ? output.text().length()
              : output.fromSource(new Span(to, to)).start();
      passages
          .addObject()
          .put("original", source.substring(from, to))
          .put("original-start-charpos", offsets.of(from))
          .put("original-end-charpos", offsets.of(to))
          .put("obfuscation", output.text().substring(outputFrom, outputTo))
          .put("obfuscation-id", passages.size());
      from = to;
      outputFrom = outputTo;
    }
    return passages.toPrettyString() + "\n";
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
