package dev.ductus.cli;

import dev.ductus.Change;
import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.MaskReview.Passage;
import dev.ductus.jobs.MaskReview.Wording;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a review shows. Users' text is made printable, and wrapped.
 *
 * @param styled whether changed words may be shown in bold and underlined
 */
record ReviewScreen(PrintStream out, boolean styled) {
  private static final int WIDTH = 79;
  private static final String MARK = "\u001B[1;4m";
  private static final String PLAIN = "\u001B[0m";
  private static final Pattern STYLE = Pattern.compile("\\e\\[[\\d;]+m");
  private static final String LABEL = "%8s  ";

  /** Shows a passage before and after, and so many of its other wordings. */
  void passage(String title, Passage passage, int others) {
    List<Wording> wordings = passage.wordings();
    Wording chosen = wordings.get(passage.chosen());
    out.println();
    out.println(title);
    if (passage.chosen() == 0) {
      labelled("As it is", ReportPrinter.printable(chosen.text()));
    } else {
      labelled("Before", marked(wordings.get(0).text(), chosen.changes(), true));
      labelled("After", chosen.text().isEmpty() ? "(deleted)" : marked(chosen));
    }
    int shown = 0;
    for (int i = 1; i < wordings.size(); i++) {
      if (i != passage.chosen() && shown++ < others) {
        labelled(
            "or " + i, wordings.get(i).text().isEmpty() ? "(deleted)" : marked(wordings.get(i)));
      }
    }
    if (shown > others) {
      labelled("", "(m shows " + (shown - others) + " more)");
    }
  }

  void remaining(List<Evidence> items) {
    for (Evidence item : items) {
      labelled(
          "Beware",
          item.label().equals(RiskLines.SELF_DESCRIPTION)
              ? "What this sentence says may show who you are. Make it vaguer, or delete it."
              : ReportPrinter.printable(
                  item.label().replace('-', ' ') + ": " + item.description()));
    }
  }

  void risk(MaskReport report) {
    report
        .risk()
        .after()
        .asDouble()
        .ifPresent(
            risk ->
                labelled(
                    "Risk now",
                    String.format(Locale.ROOT, "%.2f", risk)
                        + (report.withheld().isPresent() ? " (would be withheld)" : "")
                        + report
                            .rank()
                            .map(r -> ", suspect " + r.after() + " of " + r.of())
                            .orElse("")));
  }

  void labelled(String label, String printable) {
    wrap(LABEL.formatted(label), LABEL.formatted(""), printable);
  }

  /** Shows a line of any text, and keeps its indent. */
  void say(String text) {
    String line = ReportPrinter.printable(text);
    String indent = " ".repeat(line.length() - line.stripLeading().length());
    wrap(indent, indent.isEmpty() ? "" : indent + "  ", line.strip());
  }

  private void wrap(String first, String indent, String text) {
    out.print(first);
    int column = first.length();
    boolean opened = false;
    for (String word : text.split(" +", -1)) {
      int width = STYLE.matcher(word).replaceAll("").length();
      if (opened && column + 1 + width > WIDTH) {
        out.println();
        out.print(indent);
        column = indent.length();
      } else if (opened) {
        out.print(' ');
        column++;
      }
      out.print(word);
      column += width;
      opened = true;
    }
    out.println();
  }

  private String marked(Wording wording) {
    return marked(wording.text(), wording.changes(), false);
  }

  /** Each word is styled alone, so that no style runs into an indent. */
  private String marked(String text, List<Change> changes, boolean inSource) {
    StringBuilder line = new StringBuilder();
    int at = 0;
    for (Change change : styled ? changes : List.<Change>of()) {
      Span span = inSource ? change.source() : change.target();
      if (span.start() >= at && span.end() <= text.length()) {
        line.append(ReportPrinter.printable(text.substring(at, span.start())));
        line.append(ReportPrinter.printable(span.of(text)).replaceAll("\\S+", MARK + "$0" + PLAIN));
        at = span.end();
      }
    }
    return line + ReportPrinter.printable(text.substring(at));
  }
}
