package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Result;
import dev.ductus.Span;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Format;
import dev.ductus.documents.Rewrite;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A pipeline's result, put back into the file or line that it came from.
 *
 * @param format the format of the bytes
 * @param before the file's text
 * @param changes what leads from that to {@code after}
 * @param locate finds a span of the result's source in {@code before}
 * @param isProse whether {@code before} is prose that was taken from a file, and not the file
 */
record EditedText(
    String name,
    Result result,
    Format format,
    String before,
    String after,
    List<Change> changes,
    UnaryOperator<Span> locate,
    boolean isProse,
    Supplier<byte[]> bytes,
    List<String> warnings) {

  static EditedText of(DocumentFile file, Result result) {
    Rewrite rewrite = file.rewrite(result.output());
    return new EditedText(
        file.name(),
        result,
        file.format().isWritable() ? file.format() : Format.TEXT,
        file.text(),
        rewrite.text(),
        rewrite.changes(),
        file::locate,
        !file.format().isTextual(),
        rewrite::bytes,
        Stream.of(file.warnings(), result.warnings(), rewrite.warnings())
            .flatMap(List::stream)
            .toList());
  }

  static EditedText ofLine(String name, Result result) {
    Document line = result.output();
    return new EditedText(
        name,
        result,
        Format.TEXT,
        line.source(),
        line.text(),
        line.changes(),
        UnaryOperator.identity(),
        false,
        () -> line.text().getBytes(UTF_8),
        result.warnings());
  }

  @Override
  public String toString() {
    return name;
  }
}
