package dev.ductus.jobs;

import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CodePointOffsets;
import java.util.List;
import java.util.function.UnaryOperator;

/** Recounts spans as JSON has them. Every span passes through here on its way to {@link Json}. */
final class CodePoints {
  private final CodePointOffsets offsets;
  private final UnaryOperator<Span> locate;

  /** For spans of this text. */
  CodePoints(String text) {
    offsets = new CodePointOffsets(text);
    locate = UnaryOperator.identity();
  }

  /** For spans of a file's document, which become the file's own offsets. */
  CodePoints(DocumentFile file) {
    offsets = new CodePointOffsets(file.text());
    locate = file::locate;
  }

  Span of(Span span) {
    Span located = locate.apply(span);
    return new Span(offsets.of(located.start()), offsets.of(located.end()));
  }

  List<Span> spans(List<Span> spans) {
    return spans.stream().map(this::of).toList();
  }

  List<Evidence> evidence(List<Evidence> evidence) {
    return evidence.stream()
        .map(e -> new Evidence(e.label(), e.description(), e.weight(), spans(e.spans())))
        .toList();
  }
}
