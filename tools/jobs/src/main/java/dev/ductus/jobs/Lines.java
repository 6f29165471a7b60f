package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.Format;
import dev.ductus.documents.LineReader;
import dev.ductus.formats.CsvRecords;
import dev.ductus.formats.JsonRecords;
import dev.ductus.formats.PlainRecords;
import dev.ductus.formats.RecordFields;
import dev.ductus.formats.RecordReader;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Many short texts, which a job answers in order as they arrive: plain lines, or the records of
 * JSON Lines or CSV with their ids. There may be no end to them.
 *
 * <pre>{@code
 * Lines comments = Lines.of("standard input", System.in).withLayout(Lines.Layout.JSONL);
 * Detecting.of(kit, OperatorName.parse("toxicity"))
 *     .detectLines(comments, answer -> System.out.println(answer.toJson()));
 * }</pre>
 *
 * <p>Immutable, though a stream can be read only once. A bad record gets an answer that says so,
 * and a file that cannot be read at all is a {@link BadInputException}.
 */
public final class Lines {
  /** How the texts are laid out. */
  public enum Layout {
    /** Each line is a text. */
    PLAIN,
    /** Each line is a JSON object. */
    JSONL,
    /** Rows under a header, with commas, semicolons, tabs or bars. */
    CSV
  }

  private interface Source {
    InputStream open() throws IOException;
  }

  private static final class Setup extends Copyable<Setup> {
    String name = "";
    Source source = InputStream::nullInputStream;
    @Nullable DocumentFile file;
    long size;
    DocumentReader reader = DocumentReader.standard();
    Consumer<String> warnings = unheard -> {};
    @Nullable Layout layout;
    RecordFields fields = RecordFields.USUAL;
  }

  private final Setup setup;

  private Lines(Setup setup) {
    this.setup = setup;
  }

  private Lines with(Consumer<Setup> change) {
    return new Lines(setup.with(change));
  }

  private static Lines of(String name, Source source) {
    return new Lines(new Setup()).with(it -> it.name = name).with(it -> it.source = source);
  }

  /** Reads a file or a named pipe. A name that ends as a table's does tells the layout. */
  public static Lines of(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": is a folder, not a file");
    }
    // Only the older kind of stream can tell whether a pipe has bytes waiting.
    boolean pipe = Files.isReadable(file) && !Files.isRegularFile(file);
    return of(
            file.toString(),
            () -> pipe ? new FileInputStream(file.toFile()) : Files.newInputStream(file))
        .with(it -> it.size = pipe ? 0 : file.toFile().length());
  }

  /** Reads a stream, and leaves it open. The name stands for it as a file's would. */
  public static Lines of(String name, InputStream in) {
    return of(
        name,
        () ->
            new FilterInputStream(in) {
              @Override
              public void close() {}
            });
  }

  /** Takes each line of a file that has been read as a text. */
  static Lines of(DocumentFile file) {
    return of(file.name(), InputStream::nullInputStream)
        .withLayout(Layout.PLAIN)
        .with(it -> it.file = file);
  }

  /** Returns a copy that reads within this reader's limits, and says what the user should know. */
  public Lines withReader(DocumentReader reader, Consumer<String> warnings) {
    return with(it -> it.reader = reader).with(it -> it.warnings = warnings);
  }

  /** Returns a copy with this layout, whatever the name says. */
  public Lines withLayout(Layout layout) {
    return with(it -> it.layout = layout);
  }

  /** Returns a copy whose texts are in this field, and not in {@code text} or the like. */
  public Lines withTextField(String name) {
    return with(it -> it.fields = new RecordFields(Optional.of(name), it.fields.id()));
  }

  /** Returns a copy whose ids are in this field, and not in {@code id} or the like. */
  public Lines withIdField(String name) {
    return with(it -> it.fields = new RecordFields(it.fields.text(), Optional.of(name)));
  }

  String name() {
    return setup.name;
  }

  /** Returns the number of bytes, or 0 if it is not known. */
  long size() {
    return setup.size;
  }

  void warn(String warning) {
    setup.warnings.accept(name() + ": " + warning);
  }

  InputStream open() throws IOException {
    return setup.source.open();
  }

  /** Waits for the first line of the stream that {@link #open} gave. */
  RecordReader records(InputStream in) throws IOException {
    Layout layout = setup.layout == null ? layoutOfName() : setup.layout;
    boolean named = !setup.fields.equals(RecordFields.USUAL);
    if (layout == Layout.PLAIN && named) {
      throw new BadInputException(
          name() + ": has plain lines, and so no fields; add --records jsonl or csv");
    }
    DocumentReader reader =
        layout == Layout.PLAIN ? setup.reader : setup.reader.withFormat(Format.TEXT);
    LineReader lines = setup.file == null ? reader.lines(name(), in) : LineReader.of(setup.file);
    lines.warnings().forEach(this::warn);
    return switch (layout) {
      case PLAIN ->
          new PlainRecords(name(), lines, setup.layout == null ? setup.warnings : asked -> {});
      case JSONL -> new JsonRecords(name(), lines, setup.fields);
      case CSV ->
          CsvRecords.open(
              name(), lines, setup.fields, named || setup.layout != null, setup.warnings);
    };
  }

  private Layout layoutOfName() {
    String name = name().toLowerCase(Locale.ROOT);
    if (name.endsWith(".jsonl") || name.endsWith(".ndjson")) {
      return Layout.JSONL;
    }
    return name.endsWith(".csv") || name.endsWith(".tsv") ? Layout.CSV : Layout.PLAIN;
  }
}
