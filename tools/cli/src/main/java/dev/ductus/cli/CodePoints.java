package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Span;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CodePointOffsets;
import java.util.function.UnaryOperator;

/** Writes spans as JSON has them. */
final class CodePoints {
  private final CodePointOffsets offsets;
  private final UnaryOperator<Span> locate;

  /** For spans of this text. */
  CodePoints(String text) {
    offsets = new CodePointOffsets(text);
    locate = UnaryOperator.identity();
  }

  /** For spans of a file's document, which are written as the file's own offsets. */
  CodePoints(DocumentFile file) {
    offsets = new CodePointOffsets(file.text());
    locate = file::locate;
  }

  /** Puts {@code start} and {@code end}, in code points, and returns the node. */
  ObjectNode put(ObjectNode node, Span span) {
    Span located = locate.apply(span);
    return node.put("start", offsets.of(located.start())).put("end", offsets.of(located.end()));
  }
}
