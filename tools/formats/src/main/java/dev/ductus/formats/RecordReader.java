package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.documents.LineReader;
import dev.ductus.documents.LineReader.Line;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Gathers lines into texts as they arrive, and never reads further than it must. A bad record is
 * passed on with its fault, and the next one is read. Not thread-safe.
 */
public abstract sealed class RecordReader permits PlainRecords, JsonRecords, CsvRecords {
  public final LineReader lines;
  final String name;
  private final Deque<Line> unread = new ArrayDeque<>();
  private final Deque<TextRecord> complete = new ArrayDeque<>();
  private boolean ended;

  RecordReader(String name, LineReader lines) {
    this.name = name;
    this.lines = lines;
  }

  /** Takes the next line, and may {@link #add} records. */
  abstract void accept(Line line);

  /** Hears that no line is left, and may {@link #unread} some. */
  void finish() {}

  final void add(TextRecord record) {
    complete.add(record);
  }

  /** Has these lines read again, before any others. */
  final void unread(List<Line> again) {
    for (int i = again.size() - 1; i >= 0; i--) {
      unread.addFirst(again.get(i));
    }
  }

  final String place(Line line) {
    return name + ": line " + line.number();
  }

  /** Returns whether {@link #next} can answer without waiting. */
  public final boolean ready() throws IOException {
    while (complete.isEmpty() && !ended && (!unread.isEmpty() || lines.ready())) {
      advance();
    }
    return !complete.isEmpty() || ended;
  }

  /**
   * Waits for the next record, or the end.
   *
   * @throws BadInputException if the whole is past a limit
   */
  public final Optional<TextRecord> next() throws IOException {
    while (complete.isEmpty() && !ended) {
      advance();
    }
    return Optional.ofNullable(complete.poll());
  }

  private void advance() throws IOException {
    Optional<Line> line = unread.isEmpty() ? lines.next() : Optional.of(unread.remove());
    if (line.isPresent()) {
      accept(line.get());
    } else {
      finish();
      ended = unread.isEmpty();
    }
  }
}
