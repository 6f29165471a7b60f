package dev.ductus.evaluation.paraphrase;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.Span;
import dev.ductus.formats.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sentence and a draft of it, with their faults marked.
 *
 * @param faithful whether the draft says the same, and reads as English
 */
public record LabelledDraft(boolean faithful, Marked source, Marked draft) {
  private static final Pattern MARK = Pattern.compile("⟦([^⟦⟧]*)⟧");

  /** A text, and the places in it that were between ⟦ and ⟧. */
  public record Marked(String text, List<Span> faults) {
    static Marked parse(String marked) {
      List<Span> faults = new ArrayList<>();
      MARK.matcher(marked)
          .results()
          .forEach(m -> faults.add(new Span(m.start(), m.end() - 2).shift(-2 * faults.size())));
      return new Marked(MARK.matcher(marked).replaceAll("$1"), faults);
    }

    @Override
    public String toString() {
      return "Marked" + faults;
    }
  }

  /**
   * Reads lines of {@code same}, {@code drift} or {@code broken}, a source and a draft, with tabs
   * between. It skips blank lines and those that start with "# ".
   *
   * @throws BadInputException naming the first line of another form
   */
  public static List<LabelledDraft> fromTable(TextFile file) {
    List<LabelledDraft> drafts = new ArrayList<>();
    List<String> lines = file.lines();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isBlank() || lines.get(i).startsWith("# ")) {
        continue;
      }
      List<String> fields = Splitter.on('\t').trimResults().splitToList(lines.get(i));
      if (fields.size() != 3
          || fields.contains("")
          || !fields.get(0).matches("same|drift|broken")) {
        throw new BadInputException(
            "%s: line %d is not same, drift or broken, a source and a draft, with tabs between"
                .formatted(file.name(), i + 1));
      }
      drafts.add(
          new LabelledDraft(
              fields.get(0).equals("same"),
              Marked.parse(fields.get(1)),
              Marked.parse(fields.get(2))));
    }
    return drafts;
  }
}
