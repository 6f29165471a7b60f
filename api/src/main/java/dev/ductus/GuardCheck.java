package dev.ductus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Puts one step's edits before the guards, sentence by sentence. */
final class GuardCheck {
  /**
   * One or more whole sentences, where they stand in the pipeline's input and where they are now.
   */
  private record Cell(Span source, Span current) {}

  private final Document document;
  private final List<Guard> guards;
  private final Map<Edit, String> vetoes = new HashMap<>();

  private GuardCheck(Document document, List<Guard> guards) {
    this.document = document;
    this.guards = guards;
  }

  /** Returns why each vetoed edit fell. {@code sentences} are spans of the document's source. */
  static Map<Edit, String> vetoes(
      Document document, List<Span> sentences, List<Edit> edits, List<Guard> guards) {
    GuardCheck review = new GuardCheck(document, guards);
    review.run(review.cells(sentences, edits), edits);
    return review.vetoes;
  }

  /** Tiles the text at sentence starts, except those that a change or an edit reaches across. */
  private List<Cell> cells(List<Span> sentences, List<Edit> edits) {
    SpanSet changed = SpanSet.EMPTY.with(document.changes().stream().map(Change::source).toList());
    SpanSet edited = SpanSet.EMPTY.with(edits.stream().map(Edit::extent).toList());
    List<Cell> cells = new ArrayList<>();
    int source = 0;
    int current = 0;
    for (Span sentence : sentences) {
      Span cut = new Span(sentence.start(), sentence.start());
      Span now = document.fromSource(cut);
      if (cut.start() > source && !changed.overlaps(cut) && !edited.overlaps(now)) {
        cells.add(new Cell(new Span(source, cut.start()), new Span(current, now.start())));
        source = cut.start();
        current = now.start();
      }
    }
    cells.add(
        new Cell(
            new Span(source, document.source().length()),
            new Span(current, document.text().length())));
    return cells;
  }

  private void run(List<Cell> cells, List<Edit> edits) {
    Map<Integer, List<Edit>> byCell = new TreeMap<>();
    for (Edit edit : edits) {
      int index =
          BinarySearch.first(
              cells.size(), i -> cells.get(i).current().start() > edit.extent().start());
      byCell.computeIfAbsent(index - 1, unused -> new ArrayList<>()).add(edit);
    }
    List<Cell> touched = byCell.keySet().stream().map(cells::get).toList();
    List<List<Edit>> groups = List.copyOf(byCell.values());
    List<Optional<String>> verdicts = judge(touched, groups);
    for (int i = 0; i < touched.size(); i++) {
      if (verdicts.get(i).isPresent()) {
        salvage(touched.get(i), groups.get(i));
      }
    }
  }

  /** Keeps each edit of a failed sentence that still passes with those kept before it. */
  private void salvage(Cell cell, List<Edit> edits) {
    List<Edit> kept = new ArrayList<>();
    for (Edit edit : edits) {
      kept.add(edit);
      Optional<String> veto = judge(List.of(cell), List.of(kept)).get(0);
      if (veto.isPresent()) {
        kept.remove(kept.size() - 1);
        vetoes.put(edit, veto.get());
      }
    }
  }

  private List<Optional<String>> judge(List<Cell> cells, List<List<Edit>> edits) {
    List<Document> before = new ArrayList<>();
    List<Document> after = new ArrayList<>();
    List<Optional<String>> verdicts = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      before.add(document.excerpt(cell.source().of(document.source()).strip()));
      after.add(
          document.excerpt(
              EditedWindow.of(document.text(), cell.current(), edits.get(i)).text().strip()));
      verdicts.add(Optional.empty());
    }
    for (Guard guard : guards) {
      List<Score> scores = guard.metric().scoreAll(before, after);
      for (int i = 0; i < cells.size(); i++) {
        if (verdicts.get(i).isEmpty()) {
          verdicts.set(i, guard.veto(scores.get(i)));
        }
      }
    }
    return verdicts;
  }
}
