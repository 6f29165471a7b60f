package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.TextRun;
import dev.ductus.documents.Outline.Division;
import dev.ductus.documents.Outline.EvenSpan;
import dev.ductus.documents.Prose.Piece;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Lays the edited prose over the paragraphs of its outline, which must be asked for in order. New
 * words stand where the old ones began, with the emphasis that all of the old ones had.
 */
final class EditedRuns {
  private final Prose prose;
  private final List<ProseEdit> edits;
  private final List<EvenSpan> spans = new ArrayList<>();
  private int nextSpan;
  private int nextEdit;
  private int lastWritten = -1;

  EditedRuns(Prose prose, List<ProseEdit> edits) {
    this.prose = prose;
    this.edits = edits;
    prose.outline().forEach(this::collect);
  }

  private void collect(Division division) {
    spans.addAll(division.spans());
    division.children().forEach(this::collect);
  }

  /** Returns what is left of a paragraph. References keep the numbers of the outline. */
  List<TextRun> of(Division paragraph) {
    Cancellation.check();
    List<TextRun> runs = new ArrayList<>();
    for (EvenSpan span : paragraph.spans()) {
      if (span.note() == 0) {
        add(span, runs);
      } else {
        runs.add(new TextRun("", Set.of(), -1, span.note()));
      }
      nextSpan++;
    }
    return runs;
  }

  private void add(EvenSpan span, List<TextRun> runs) {
    int at = span.start();
    for (; nextEdit < edits.size(); nextEdit++) {
      ProseEdit edit = edits.get(nextEdit);
      if (edit.span().start() >= span.end() && edit.span().end() > span.end()) {
        break;
      }
      addUnchanged(at, edit.span().start(), span.emphasis(), runs);
      if (lastWritten < nextEdit) {
        runs.add(new TextRun(edit.text(), emphasisOf(edit), -1, 0));
        lastWritten = nextEdit;
      }
      at = Math.max(at, edit.span().end());
      if (at > span.end()) {
        break;
      }
    }
    addUnchanged(at, span.end(), span.emphasis(), runs);
  }

  private Set<Emphasis> emphasisOf(ProseEdit edit) {
    Set<Emphasis> common = EnumSet.allOf(Emphasis.class);
    common.retainAll(spans.get(nextSpan).emphasis());
    int end = edit.span().end();
    if (edit.span().isEmpty()) {
      common.remove(Emphasis.CODE);
      end++;
    }
    for (int i = nextSpan + 1; i < spans.size() && spans.get(i).start() < end; i++) {
      if (spans.get(i).note() == 0) {
        common.retainAll(spans.get(i).emphasis());
      }
    }
    return common;
  }

  private void addUnchanged(int start, int end, Set<Emphasis> emphasis, List<TextRun> runs) {
    for (int at = start; at < end; ) {
      Piece piece = prose.pieceEndingAfter(at);
      int stop = end;
      int origin = -1;
      if (piece != null) {
        stop = Math.min(end, piece.start() > at ? piece.start() : piece.end());
        origin = piece.start() <= at && piece.isLiteral() ? piece.source(at) : -1;
      }
      runs.add(new TextRun(prose.text().substring(at, stop), emphasis, origin, 0));
      at = stop;
    }
  }

  /** Drops white space at the ends of lines, and takes it out of the ends of any emphasis. */
  static List<TextRun> trimmed(List<TextRun> runs) {
    List<TextRun> kept = new ArrayList<>();
    List<TextRun> gap = new ArrayList<>();
    for (TextRun run : runs) {
      String text = run.text();
      if (run.note() != 0) {
        addAfter(gap, run, kept);
      }
      for (int start = 0; start < text.length(); ) {
        int end = start + 1;
        if (isSpace(text.charAt(start))) {
          gap.add(run.part(start, end));
        } else {
          for (int i = end; i < text.length() && !isLineEnd(text.charAt(i)); i++) {
            end = isSpace(text.charAt(i)) ? end : i + 1;
          }
          addAfter(gap, run.part(start, end), kept);
        }
        start = end;
      }
    }
    return kept;
  }

  private static void addAfter(List<TextRun> gap, TextRun words, List<TextRun> kept) {
    if (!kept.isEmpty() && gap.stream().anyMatch(space -> isLineEnd(space.text().charAt(0)))) {
      kept.add(TextRun.LINE_BREAK);
    } else if (!kept.isEmpty()) {
      for (TextRun space : gap) {
        Set<Emphasis> common = EnumSet.allOf(Emphasis.class);
        common.retainAll(kept.get(kept.size() - 1).emphasis());
        common.retainAll(space.emphasis());
        common.retainAll(words.emphasis());
        kept.add(new TextRun(space.text(), common, space.origin(), 0));
      }
    }
    gap.clear();
    kept.add(words);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }
}
