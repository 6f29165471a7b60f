package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Span;
import dev.ductus.formats.CodePointOffsets;

/** Writes spans as JSON has them. */
final class CodePoints {
  private final CodePointOffsets offsets;

  CodePoints(String text) {
    offsets = new CodePointOffsets(text);
  }

  /** Puts {@code start} and {@code end}, in code points, and returns the node. */
  ObjectNode put(ObjectNode node, Span span) {
    return node.put("start", offsets.of(span.start())).put("end", offsets.of(span.end()));
  }
}
