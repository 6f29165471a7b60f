package dev.ductus.jobs;

import com.google.common.io.Closer;
import dev.ductus.BadInputException;
import dev.ductus.formats.CsvRecords;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.JsonRecords;
import dev.ductus.formats.RecordReader;
import dev.ductus.formats.TextRecord;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one or two {@link Lines} side by side. A row's first record bears any fault of the row. */
final class LineRows implements AutoCloseable {
  private interface Read<T> {
    T from(int input) throws IOException;
  }

  private final List<Lines> inputs;
  private final Closer streams = Closer.create();
  private final List<RecordReader> readers;
  private @Nullable BadInputException fatal;

  LineRows(List<Lines> inputs) {
    this.inputs = inputs;
    try {
      // The writer of two pipes may open both before it writes to either.
      List<InputStream> open = each(inputs, i -> streams.register(inputs.get(i).open()));
      readers = each(inputs, i -> inputs.get(i).records(open.get(i)));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  Lines.Layout layout() {
    if (readers.get(0) instanceof CsvRecords) {
      return Lines.Layout.CSV;
    }
    return readers.get(0) instanceof JsonRecords ? Lines.Layout.JSONL : Lines.Layout.PLAIN;
  }

  boolean isPlainUtf8() {
    return readers.get(0).lines.isPlainUtf8();
  }

  long position() {
    return readers.get(0).lines.position();
  }

  /** Returns whether {@link #next} can answer without waiting. */
  boolean ready() {
    try {
      return !each(inputs, i -> readers.get(i).ready()).contains(false);
    } catch (BadInputException e) {
      fatal = e;
      return false;
    }
  }

  /**
   * Waits for the next row, which is empty at the end. It is empty too where no more can be read,
   * so that the rows before are answered first.
   *
   * @param answered whether they are, so that the cause can be thrown
   */
  List<TextRecord> next(boolean answered) {
    if (fatal == null) {
      try {
        return row(each(inputs, i -> readers.get(i).next()));
      } catch (BadInputException e) {
        fatal = e;
      }
    }
    if (answered) {
      throw fatal;
    }
    return List.of();
  }

  private List<TextRecord> row(List<Optional<TextRecord>> read) {
    List<TextRecord> row = new ArrayList<>(read.stream().flatMap(Optional::stream).toList());
    if (!row.isEmpty() && row.size() < read.size()) {
      throw new BadInputException(
          "The lines do not pair up: %s has no partner in %s"
              .formatted(row.get(0).place(), inputs.get(read.indexOf(Optional.empty())).name()));
    }
    if (row.size() > 1 && row.get(0).fault().isEmpty()) {
      TextRecord first = row.get(0);
      TextRecord second = row.get(1);
      if (second.fault().isPresent()) {
        row.set(0, new TextRecord(first.place(), first.id(), "", second.fault()));
      } else if (!first.id().isNull()
          && !second.id().isNull()
          && !first.id().asText().equals(second.id().asText())) {
        row.set(0, first.failing("has another id than " + second.place()));
      }
    }
    return row;
  }

  private static <T> List<T> each(List<Lines> inputs, Read<T> read) {
    return IntStream.range(0, inputs.size())
        .mapToObj(
            i -> {
              try {
                return read.from(i);
              } catch (IOException e) {
                Cancellation.check();
                throw new BadInputException(inputs.get(i).name() + ": " + IoErrors.cause(e), e);
              }
            })
        .toList();
  }

  @Override
  public void close() {
    try {
      streams.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
