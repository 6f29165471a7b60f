package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Opens and closes emphasis from run to run, so that its marks nest. */
final class InlineMarks {
  private final BiFunction<Emphasis, Boolean, String> mark;
  private final List<Emphasis> open = new ArrayList<>();

  /** Takes the mark that opens an emphasis, given true, or closes it. */
  InlineMarks(BiFunction<Emphasis, Boolean, String> mark) {
    this.mark = mark;
  }

  /** Returns the marks that go before a run. Nothing opens inside code. */
  String before(TextRun run) {
    int kept = 0;
    while (kept < open.size()
        && run.emphasis().contains(open.get(kept))
        && (open.get(kept) != Emphasis.CODE || run.emphasis().size() == kept + 1)) {
      kept++;
    }
    StringBuilder marks = new StringBuilder(closeTo(kept));
    for (Emphasis emphasis : run.emphasis()) {
      if (!open.contains(emphasis)) {
        open.add(emphasis);
        marks.append(mark.apply(emphasis, true));
      }
    }
    return marks.toString();
  }

  String end() {
    return closeTo(0);
  }

  private String closeTo(int size) {
    StringBuilder marks = new StringBuilder();
    while (open.size() > size) {
      marks.append(mark.apply(open.remove(open.size() - 1), false));
    }
    return marks.toString();
  }
}
