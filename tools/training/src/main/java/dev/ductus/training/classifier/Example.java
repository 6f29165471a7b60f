package dev.ductus.training.classifier;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.formats.TextFile;
import java.util.ArrayList;
import java.util.List;

/**
 * A text and its class.
 *
 * @param label the class, on one line
 * @param text the text, of any length
 */
public record Example(String label, String text) {
  /** Refuses a label that is blank or has a line break. */
  public Example {
    if (label.isBlank() || label.contains("\n") || label.contains("\r")) {
      throw new BadInputException("A label must be one line, and not blank");
    }
  }

  /**
   * Reads lines of a label, a tab and a text. It skips blank lines, and the header {@code label
   * text}.
   *
   * @throws BadInputException naming the first line of another form
   */
  public static List<Example> fromTable(TextFile file) {
    List<Example> examples = new ArrayList<>();
    int number = 0;
    for (String line : lines(file)) {
      number++;
      if (line.isBlank() || (number == 1 && line.equalsIgnoreCase("label\ttext"))) {
        continue;
      }
      List<String> fields = Splitter.on('\t').limit(2).splitToList(line);
      if (fields.size() < 2 || fields.get(0).isBlank() || fields.get(1).isBlank()) {
        throw new BadInputException(
            "%s: line %d is not a label, a tab and a text".formatted(file.name(), number));
      }
      examples.add(new Example(fields.get(0).strip(), fields.get(1)));
    }
    return examples;
  }

  /**
   * Reads one class's texts, one to a line.
   *
   * @throws BadInputException if there is none
   */
  public static List<Example> fromLines(String label, TextFile file) {
    List<Example> examples =
        lines(file).stream().filter(s -> !s.isBlank()).map(s -> new Example(label, s)).toList();
    if (examples.isEmpty()) {
      throw new BadInputException(file.name() + ": holds no text");
    }
    return examples;
  }

  private static List<String> lines(TextFile file) {
    return Splitter.onPattern("\r?\n").splitToList(file.text());
  }

  @Override
  public String toString() {
    return "Example[" + label + ", " + text.length() + " characters]";
  }
}
