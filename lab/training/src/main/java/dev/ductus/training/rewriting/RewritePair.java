package dev.ductus.training.rewriting;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.formats.TextFile;
import java.util.ArrayList;
import java.util.List;

/**
 * A sentence and its rewrite.
 *
 * @param source what the model reads
 * @param target what it should write
 */
public record RewritePair(String source, String target) {
  /**
   * Reads lines of a source, a tab and a target. It skips blank lines and those that start with "#
   * ".
   *
   * @throws BadInputException naming the first line of another form
   */
  public static List<RewritePair> fromTable(TextFile file) {
    List<RewritePair> pairs = new ArrayList<>();
    int number = 0;
    for (String line : Splitter.onPattern("\r?\n").split(file.text())) {
      number++;
      if (line.isBlank() || line.startsWith("# ")) {
        continue;
      }
      List<String> fields = Splitter.on('\t').trimResults().splitToList(line);
      if (fields.size() != 2 || fields.contains("")) {
        throw new BadInputException(
            "%s: line %d is not a source, a tab and a target".formatted(file.name(), number));
      }
      pairs.add(new RewritePair(fields.get(0), fields.get(1)));
    }
    return pairs;
  }

  /** Returns the pair with its sides swapped. */
  public RewritePair reversed() {
    return new RewritePair(target, source);
  }

  @Override
  public String toString() {
    return "Pair[" + source.length() + " and " + target.length() + " characters]";
  }
}
