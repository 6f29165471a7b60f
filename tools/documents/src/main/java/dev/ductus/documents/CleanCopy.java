package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.ListBlock;
import dev.ductus.documents.CleanBlock.QuoteBlock;
import dev.ductus.documents.CleanBlock.TableBlock;
import dev.ductus.documents.CleanBlock.TextBlock;
import dev.ductus.documents.CleanBlock.TextRun;
import dev.ductus.documents.Outline.Division;
import dev.ductus.documents.Outline.DivisionKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All that a clean copy holds: the edited prose in the shape of its outline, less whatever the
 * edits emptied. Writers see nothing else of the user's file.
 */
final class CleanCopy {
  /** Word's limit. A wider table is not padded, since that would take rows times columns. */
  private static final int WIDEST = 63;

  private final IdentityHashMap<Division, List<TextRun>> paragraphs = new IdentityHashMap<>();
  private final Map<Integer, Division> written = new LinkedHashMap<>();
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final List<Division> cited = new ArrayList<>();
  private final Map<Integer, ListCount> counts = new HashMap<>();
  private final List<CleanBlock> body = new ArrayList<>();
  private final List<List<CleanBlock>> notes = new ArrayList<>();
  private int depth;

  /** The number that would follow a list's last item, in the file and in the copy. */
  private record ListCount(int inFile, int inCopy) {}

  CleanCopy(Prose prose, List<ProseEdit> edits) {
    EditedRuns runs = new EditedRuns(prose, edits);
    prose.outline().forEach(division -> fill(division, runs));
    prose.outline().forEach(division -> add(division, 0, body));
    addCitedNotes();
    // A note whose reference was left out is still prose, and joins the body.
    for (Division note : List.copyOf(written.values())) {
      if (!numbers.containsKey(note.number())) {
        written.remove(note.number());
        body.addAll(blocks(note));
        addCitedNotes();
      }
    }
  }

  /** A note may cite another, which lengthens the list. */
  private void addCitedNotes() {
    while (notes.size() < cited.size()) {
      notes.add(blocks(cited.get(notes.size())));
    }
  }

  List<CleanBlock> body() {
    return body;
  }

  /** Returns the notes, numbered from 1 in the order of their references. */
  List<List<CleanBlock>> notes() {
    return notes;
  }

  /** Edits each paragraph of a division, and returns whether any words are left. */
  private boolean fill(Division division, EditedRuns runs) {
    boolean words = false;
    if (division.kind() == DivisionKind.PARAGRAPH) {
      List<TextRun> edited = runs.of(division);
      paragraphs.put(division, edited);
      words = EditedRuns.trimmed(edited).stream().anyMatch(run -> run.note() == 0);
    }
    for (Division child : division.children()) {
      words |= fill(child, runs);
    }
    if (words && division.kind() == DivisionKind.NOTE) {
      written.put(division.number(), division);
    }
    return words;
  }

  private List<CleanBlock> blocks(Division parent) {
    List<CleanBlock> blocks = new ArrayList<>();
    parent.children().forEach(child -> add(child, 0, blocks));
    return blocks;
  }

  private void add(Division division, int heading, List<CleanBlock> blocks) {
    switch (division.kind()) {
      case PARAGRAPH -> addText(paragraphs.getOrDefault(division, List.of()), heading, blocks);
      case HEADING ->
          division.children().forEach(c -> add(c, Math.min(6, division.number()), blocks));
      case QUOTATION -> {
        List<CleanBlock> quoted = blocks(division);
        if (!quoted.isEmpty()) {
          blocks.add(new QuoteBlock(quoted));
        }
      }
      case BULLETS, NUMBERED -> addList(division, blocks);
      case TABLE -> addTable(division, blocks);
      case ITEM, ROW, CELL -> blocks.addAll(blocks(division));
      case NOTE -> {}
    }
  }

  private void addText(List<TextRun> edited, int heading, List<CleanBlock> blocks) {
    List<TextRun> runs = new ArrayList<>();
    for (TextRun run : edited) {
      Division note = written.get(run.note());
      if (run.note() == 0) {
        runs.add(run);
      } else if (note != null) {
        if (numbers.putIfAbsent(run.note(), cited.size() + 1) == null) {
          cited.add(note);
        }
        runs.add(new TextRun("", Set.of(), -1, numbers.getOrDefault(run.note(), 0)));
      }
    }
    List<TextRun> trimmed = EditedRuns.trimmed(runs);
    if (!trimmed.isEmpty()) {
      blocks.add(new TextBlock(heading, trimmed));
    }
  }

  /** A list starts at 1, unless it carries on from the one before it. */
  private void addList(Division list, List<CleanBlock> blocks) {
    List<List<CleanBlock>> items = new ArrayList<>();
    int met = 0;
    depth++;
    for (Division child : list.children()) {
      if (child.kind() == DivisionKind.ITEM || items.isEmpty()) {
        items.add(new ArrayList<>());
        met++;
      }
      add(child, 0, items.get(items.size() - 1));
    }
    depth--;
    items.removeIf(List::isEmpty);
    int first = 0;
    if (list.kind() == DivisionKind.NUMBERED) {
      ListCount last = counts.get(depth);
      first = last != null && last.inFile() == list.number() ? last.inCopy() : 1;
      counts.put(depth, new ListCount(list.number() + met, first + items.size()));
    }
    if (!items.isEmpty()) {
      blocks.add(new ListBlock(first, items));
    }
  }

  /** Rows and columns with nothing in them go. A caption comes first, as a paragraph. */
  private void addTable(Division table, List<CleanBlock> blocks) {
    List<SortedMap<Integer, List<CleanBlock>>> rows = new ArrayList<>();
    Set<Integer> columns = new TreeSet<>();
    boolean headed = false;
    for (Division row : table.children()) {
      SortedMap<Integer, List<CleanBlock>> cells = new TreeMap<>();
      for (Division cell : row.kind() == DivisionKind.ROW ? row.children() : List.of(row)) {
        List<CleanBlock> content = new ArrayList<>();
        add(cell, 0, cell.kind() == DivisionKind.CELL ? content : blocks);
        if (!content.isEmpty()) {
          cells.computeIfAbsent(cell.number(), column -> new ArrayList<>()).addAll(content);
        }
      }
      if (!cells.isEmpty()) {
        headed = rows.isEmpty() ? row.number() == 1 : headed;
        columns.addAll(cells.keySet());
        rows.add(cells);
      }
    }
    if (!rows.isEmpty()) {
      blocks.add(new TableBlock(headed, rows.stream().map(row -> padded(row, columns)).toList()));
    }
  }

  private static List<List<CleanBlock>> padded(
      SortedMap<Integer, List<CleanBlock>> row, Set<Integer> columns) {
    return columns.size() > WIDEST
        ? List.copyOf(row.values())
        : columns.stream().map(column -> row.getOrDefault(column, List.of())).toList();
  }
}
