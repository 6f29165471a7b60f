package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.TextRun;
import dev.ductus.documents.Outline.Division;
import java.util.List;

/** Writes the bare prose, as the clean copy of a textual format that has no writer of its own. */
final class PlainWriter {
  private final EditedRuns edited;
  private final AlignedOutput out;
  private String gap = "";

  private PlainWriter(EditedRuns edited, AlignedOutput out) {
    this.edited = edited;
    this.out = out;
  }

  static SplicedText write(Prose prose, List<ProseEdit> edits, AlignedOutput out) {
    PlainWriter writer = new PlainWriter(new EditedRuns(prose, edits), out);
    prose.outline().forEach(writer::division);
    return out.markup("\n").finish();
  }

  private void division(Division division) {
    List<TextRun> runs = EditedRuns.trimmed(edited.of(division));
    if (!runs.isEmpty()) {
      out.markup(gap);
      runs.forEach(run -> out.prose(run.text(), run.origin()));
      gap = "\n\n";
    }
    division.children().forEach(this::division);
  }
}
