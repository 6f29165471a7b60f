package dev.ductus.documents;

import dev.ductus.Change;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gathers the text of a clean copy, and with it the changes that make it from the user's file. A
 * writer says where the file has each character that it keeps, so no search is needed: whatever
 * lies between two kept characters is one change.
 */
final class AlignedOutput {
  static final Reason CLEAN_COPY =
      new Reason("clean-copy", "Only the prose and its structure are copied");

  private final String file;
  private final List<ProseEdit> located;
  private final StringBuilder text = new StringBuilder();
  private final List<Change> changes = new ArrayList<>();
  private int nextEdit;
  private int fileDone;
  private int textDone;

  AlignedOutput(String file, Prose prose, List<ProseEdit> edits) {
    this.file = file;
    this.located =
        edits.stream()
            .map(edit -> new ProseEdit(prose.locate(edit.span()), edit.text(), edit.reasons()))
            .sorted(Comparator.comparing(ProseEdit::span))
            .toList();
  }

  AlignedOutput markup(String markup) {
    text.append(markup);
    return this;
  }

  /** Adds prose that the file may have at {@code origin}, which is -1 for new words. */
  void prose(String characters, int origin) {
    if (origin >= fileDone && file.startsWith(characters, origin)) {
      closeGap(origin);
      fileDone = origin + characters.length();
      textDone = text.length() + characters.length();
    }
    text.append(characters);
  }

  SplicedText finish() {
    closeGap(file.length());
    return new SplicedText(text.toString(), changes);
  }

  private void closeGap(int fileEnd) {
    if (fileEnd == fileDone && text.length() == textDone) {
      return;
    }
    Set<Reason> reasons = new LinkedHashSet<>();
    int editsStart = fileEnd;
    int editsEnd = fileDone;
    int editsLength = 0;
    for (; nextEdit < located.size(); nextEdit++) {
      ProseEdit edit = located.get(nextEdit);
      if (edit.span().start() > fileEnd) {
        break;
      }
      reasons.addAll(edit.reasons());
      editsStart = Math.min(editsStart, edit.span().start());
      editsEnd = Math.max(editsEnd, edit.span().end());
      editsLength += edit.text().length();
    }
    int from = fileDone;
    int to = fileEnd;
    int start = textDone;
    int end = text.length();
    while (from < editsStart && start < end && isSame(from, start)) {
      from++;
      start++;
    }
    while (to > Math.max(from, editsEnd) && end > start && isSame(to - 1, end - 1)) {
      to--;
      end--;
    }
    if (reasons.isEmpty() || from != editsStart || to != editsEnd || end - start != editsLength) {
      reasons.add(CLEAN_COPY);
    }
    if (from < to || start < end) {
      changes.add(new Change(new Span(from, to), new Span(start, end), List.copyOf(reasons)));
    }
  }

  private boolean isSame(int inFile, int inText) {
    char c = file.charAt(inFile);
    return c == text.charAt(inText) && !Character.isSurrogate(c);
  }
}
