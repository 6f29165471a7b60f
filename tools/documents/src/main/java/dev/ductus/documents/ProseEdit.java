package dev.ductus.documents;

import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;

/** What is to stand for a span of a file's prose. Lists of them are in order and do not overlap. */
record ProseEdit(Span span, String text, List<Reason> reasons) {
  /**
   * Returns a document's changes, such that a line that is wholly deleted takes its line end along.
   *
   * @param indents whether a line may get an indent, which in Markdown would turn it into code
   */
  static List<ProseEdit> of(Document edited, boolean indents) {
    String old = edited.source();
    List<ProseEdit> edits = new ArrayList<>();
    for (Change change : edited.changes()) {
      Span span = change.source();
      String text = change.target().of(edited.text());
      text = !indents && startsLine(old, span.start()) ? text.stripLeading() : text;
      if (!text.equals(span.of(old))) {
        edits.add(new ProseEdit(span, text, change.reasons()));
      }
    }
    for (int first = 0; first < edits.size(); ) {
      first = closeUp(old, edits, first);
    }
    return edits;
  }

  /** Widens a series of deletions that empties its lines, and returns where the series ends. */
  private static int closeUp(String old, List<ProseEdit> edits, int first) {
    if (!edits.get(first).isDeletion()) {
      return first + 1;
    }
    int next = first + 1;
    while (next < edits.size()
        && edits.get(next).isDeletion()
        && old.substring(edits.get(next - 1).span().end(), edits.get(next).span().start())
            .isBlank()) {
      next++;
    }
    int floor = first == 0 ? 0 : edits.get(first - 1).span().end();
    int ceiling = next == edits.size() ? old.length() : edits.get(next).span().start();
    int start = edits.get(first).span().start();
    int end = edits.get(next - 1).span().end();
    int before = start;
    while (before > floor && Character.isWhitespace(old.charAt(before - 1))) {
      before--;
    }
    int after = end;
    while (after < ceiling && Character.isWhitespace(old.charAt(after))) {
      after++;
    }
    long above = before == 0 ? Long.MAX_VALUE : lineEnds(old.substring(before, start));
    long below = after == old.length() ? Long.MAX_VALUE : lineEnds(old.substring(end, after));
    if (above > 0 && below > 0) {
      // The wider break stays, so that a paragraph that loses a line is still a paragraph.
      int from = above <= below ? before : start;
      for (int i = first; i < next; i++) {
        ProseEdit edit = edits.get(i);
        int to = i < next - 1 || above <= below ? edit.span().end() : after;
        edits.set(i, new ProseEdit(new Span(from, to), "", edit.reasons()));
        from = to;
      }
    }
    return next;
  }

  /** Returns the prose with the edits made, and how it changed. */
  static SplicedText apply(String prose, List<ProseEdit> edits) {
    StringBuilder text = new StringBuilder();
    List<Change> changes = new ArrayList<>();
    int done = 0;
    for (ProseEdit edit : edits) {
      int start = text.append(prose, done, edit.span().start()).length();
      text.append(edit.text());
      changes.add(new Change(edit.span(), new Span(start, text.length()), edit.reasons()));
      done = edit.span().end();
    }
    return new SplicedText(text.append(prose, done, prose.length()).toString(), changes);
  }

  /** Whether it does more than to take out characters that cannot be seen. */
  boolean isVisible(String prose) {
    return !text.isEmpty()
        || !span.of(prose)
            .codePoints()
            .map(Character::getType)
            .allMatch(type -> type == Character.FORMAT || type == Character.NON_SPACING_MARK);
  }

  private boolean isDeletion() {
    return text.isEmpty();
  }

  private static boolean startsLine(String text, int at) {
    return at == 0 || text.charAt(at - 1) == '\n';
  }

  private static long lineEnds(String space) {
    return space.chars().filter(c -> c == '\n').count();
  }

  @Override
  public String toString() {
    return "ProseEdit" + span;
  }
}
