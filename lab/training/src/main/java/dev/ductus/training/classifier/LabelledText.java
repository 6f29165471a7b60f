package dev.ductus.training.classifier;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.formats.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A text, or a pair of texts, and its class.
 *
 * @param label the class, on one line
 * @param texts one text or two, of any length
 */
public record LabelledText(String label, List<String> texts) {
  private static final List<String> PAIR_COLUMNS = List.of("label", "sentence1", "sentence2");

  /** Labels one text. */
  public LabelledText(String label, String text) {
    this(label, List.of(text));
  }

  /** Refuses a label that is blank or has a line break. */
  public LabelledText {
    if (label.isBlank() || label.contains("\n") || label.contains("\r")) {
      throw new BadInputException("A label must be one line, and not blank");
    }
    if (texts.isEmpty() || texts.size() > 2) {
      throw new IllegalArgumentException("An example has one text or two, not " + texts.size());
    }
    texts = List.copyOf(texts);
  }

  /**
   * Reads lines of a label, a tab and a text. It skips blank lines, and the header {@code label
   * text}. A header that has the columns {@code label}, {@code sentence1} and {@code sentence2}, in
   * any order and among any others, makes it a table of pairs.
   *
   * @throws BadInputException naming the first line of another form
   */
  public static List<LabelledText> fromTable(TextFile file) {
    List<String> header =
        Splitter.on('\t').splitToList(lines(file).get(0).toLowerCase(Locale.ROOT));
    if (header.containsAll(PAIR_COLUMNS)) {
      return pairs(file, header);
    }
    List<LabelledText> examples = new ArrayList<>();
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
      examples.add(new LabelledText(fields.get(0).strip(), fields.get(1)));
    }
    return examples;
  }

  /**
   * Reads one class's texts, one to a line.
   *
   * @throws BadInputException if there is none
   */
  public static List<LabelledText> fromLines(String label, TextFile file) {
    List<LabelledText> examples =
        lines(file).stream()
            .filter(s -> !s.isBlank())
            .map(s -> new LabelledText(label, s))
            .toList();
    if (examples.isEmpty()) {
      throw new BadInputException(file.name() + ": holds no text");
    }
    return examples;
  }

  private static List<LabelledText> pairs(TextFile file, List<String> header) {
    List<String> lines = lines(file);
    List<LabelledText> examples = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      if (lines.get(i).isBlank()) {
        continue;
      }
      List<String> fields = Splitter.on('\t').splitToList(lines.get(i));
      List<String> wanted =
          fields.size() == header.size()
              ? PAIR_COLUMNS.stream().map(column -> fields.get(header.indexOf(column))).toList()
              : List.of("");
      if (wanted.stream().anyMatch(String::isBlank)) {
        throw new BadInputException(
            "%s: line %d does not fill the header's columns".formatted(file.name(), i + 1));
      }
      examples.add(new LabelledText(wanted.get(0).strip(), wanted.subList(1, 3)));
    }
    return examples;
  }

  private static List<String> lines(TextFile file) {
    return Splitter.onPattern("\r?\n").splitToList(file.text());
  }

  @Override
  public String toString() {
    return "LabelledText[" + label + ", " + String.join("", texts).length() + " characters]";
  }
}
