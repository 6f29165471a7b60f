package dev.ductus.documents;

import java.util.List;
import java.util.Set;

/** A part of a clean copy, as a writer gets it. Only a cell of a table can be empty. */
sealed interface CleanBlock {
  /**
   * A paragraph, which neither starts nor ends with white space. Nor does any emphasis in it.
   *
   * @param heading its level from 1 to 6, or 0 if it is no heading
   */
  record TextBlock(int heading, List<TextRun> runs) implements CleanBlock {}

  /** A block quotation. */
  record QuoteBlock(List<CleanBlock> blocks) implements CleanBlock {}

  /**
   * A list.
   *
   * @param first the number of its first item, or 0 if it has bullets
   */
  record ListBlock(int first, List<List<CleanBlock>> items) implements CleanBlock {}

  /**
   * A table.
   *
   * @param headed whether the first row holds the columns' headings
   */
  record TableBlock(boolean headed, List<List<List<CleanBlock>>> rows) implements CleanBlock {
    int width() {
      return rows.stream().mapToInt(List::size).max().orElse(0);
    }
  }

  /**
   * Words of one emphasis, a line break or a reference to a note.
   *
   * @param origin where the user's file has these very characters, or -1
   * @param note the number of the note that it refers to, or 0
   */
  record TextRun(String text, Set<Emphasis> emphasis, int origin, int note) {
    static final TextRun LINE_BREAK = new TextRun("\n", Set.of(), -1, 0);

    int origin(int index) {
      return origin < 0 ? -1 : origin + index;
    }

    TextRun part(int start, int end) {
      return new TextRun(text.substring(start, end), emphasis, origin(start), note);
    }

    @Override
    public String toString() {
      return "TextRun[" + text.length() + " chars]";
    }
  }
}
