package dev.ductus.jobs;

import com.fasterxml.jackson.databind.node.NullNode;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Progress;
import dev.ductus.Score;
import dev.ductus.formats.TextRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Answers {@link Lines} in order. The texts that have arrived are answered together, and none waits
 * for one that has not.
 */
abstract class LineJob<R extends Report> {
  /** The column for an abstention, a hazard or a failure. */
  static final String NOTE = "note";

  /** Bounds the memory that a group of long texts takes. */
  private static final int CHARACTERS_AT_ONCE = 1 << 20;

  private static final TextRecord SAMPLE =
      new TextRecord("a sample", NullNode.getInstance(), "It is a fine day.", Optional.empty());

  private final String task;
  private final int atOnce;
  private final Progress progress;

  LineJob(String task, int atOnce, Progress progress) {
    this.task = task;
    this.atOnce = atOnce;
    this.progress = progress;
  }

  /** Returns a report for each row, which has a record from each input. */
  abstract List<R> answer(List<List<TextRecord>> rows);

  /** Returns a report's texts and numbers by their column in CSV, in order. */
  abstract Map<String, Object> cells(R report);

  /** Returns a report as a JSON object. */
  String json(R report) {
    return report.toJson();
  }

  static List<String> texts(List<List<TextRecord>> rows, int input) {
    return rows.stream().map(row -> row.get(input).text()).toList();
  }

  /** Returns a column for each score. An abstention leaves it empty, and gives the note. */
  static Map<String, Object> cellsOf(Map<String, Score> scores) {
    Map<String, Object> cells = new LinkedHashMap<>();
    scores.forEach(
        (label, score) -> {
          cells.put(label, score instanceof Score.Value number ? number.value() : "");
          if (score instanceof Score.Abstention) {
            cells.putIfAbsent(NOTE, DisplayText.of(score));
          }
        });
    return cells;
  }

  final void run(List<Lines> inputs, Consumer<LineAnswer<R>> answers) {
    long size = inputs.get(0).size();
    try (LineRows rows = new LineRows(inputs)) {
      Run run = new Run(rows.layout(), rows.isPlainUtf8(), inputs.size());
      for (List<List<TextRecord>> group = next(rows); !group.isEmpty(); group = next(rows)) {
        run.answer(group).forEach(answers);
        if (rows.position() < size) {
          progress.update(task, rows.position(), size);
        }
      }
    }
    progress.update(task, size, size);
  }

  private List<List<TextRecord>> next(LineRows rows) {
    List<List<TextRecord>> group = new ArrayList<>();
    long characters = 0;
    while (group.isEmpty()
        || (group.size() < atOnce && characters < CHARACTERS_AT_ONCE && rows.ready())) {
      List<TextRecord> row = rows.next(group.isEmpty());
      if (row.isEmpty()) {
        break;
      }
      group.add(row);
      characters += row.stream().mapToInt(record -> record.text().length()).sum();
    }
    return group;
  }

  /** What the answers to one input share. */
  final class Run {
    final Lines.Layout layout;
    final boolean plainUtf8;

    /** The answer to a harmless text. A failure that even it meets is no record's fault. */
    private final Supplier<R> sample;

    private final Supplier<List<String>> columns;

    private Run(Lines.Layout layout, boolean plainUtf8, int inputs) {
      this.layout = layout;
      this.plainUtf8 = plainUtf8;
      sample =
          Suppliers.memoize(
              () -> job().answer(List.of(Collections.nCopies(inputs, SAMPLE))).get(0));
      columns =
          Suppliers.memoize(
              () ->
                  cells(sample.get()).keySet().stream()
                      .filter(name -> !name.equals(NOTE))
                      .toList());
    }

    LineJob<R> job() {
      return LineJob.this;
    }

    /** Returns the columns. The first record's would not do: it may have no answer. */
    List<String> columns() {
      return columns.get();
    }

    private List<LineAnswer<R>> answer(List<List<TextRecord>> rows) {
      List<List<TextRecord>> sound =
          rows.stream().filter(row -> row.get(0).fault().isEmpty()).toList();
      Iterator<R> reports;
      try {
        reports = (sound.isEmpty() ? List.<R>of() : job().answer(sound)).iterator();
      } catch (BadInputException e) {
        var unused = sample.get();
        if (rows.size() == 1) {
          return List.of(
              new LineAnswer<>(
                  this, rows.get(0).get(0).failing(String.valueOf(e.getMessage())), null));
        }
        return Lists.partition(rows, (rows.size() + 1) / 2).stream()
            .flatMap(half -> answer(half).stream())
            .toList();
      }
      List<LineAnswer<R>> answers = new ArrayList<>();
      for (TextRecord record : Lists.transform(rows, row -> row.get(0))) {
        answers.add(
            new LineAnswer<>(this, record, record.fault().isEmpty() ? reports.next() : null));
      }
      return answers;
    }
  }
}
