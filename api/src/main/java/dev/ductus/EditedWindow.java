package dev.ductus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A window of a text with edits applied, and the map of that one stage. */
record EditedWindow(String text, OffsetMap alignment) {
  /** The edits must be compatible and lie within the window. */
  static EditedWindow of(String text, Span window, List<Edit> edits) {
    List<Map.Entry<Replacement, Reason>> parts = new ArrayList<>();
    for (Edit edit : edits) {
      edit.parts().forEach(part -> parts.add(Map.entry(part, edit.reason())));
    }
    parts.sort(Comparator.comparing(entry -> entry.getKey().span()));
    StringBuilder out = new StringBuilder(window.length());
    List<Change> changes = new ArrayList<>();
    int copied = window.start();
    for (Map.Entry<Replacement, Reason> entry : parts) {
      Replacement part = entry.getKey();
      if (part.span().of(text).equals(part.text())) {
        continue;
      }
      int start = out.append(text, copied, part.span().start()).length();
      out.append(part.text());
      changes.add(
          new Change(part.span(), new Span(start, out.length()), List.of(entry.getValue())));
      copied = part.span().end();
    }
    return new EditedWindow(
        out.append(text, copied, window.end()).toString(), new OffsetMap(changes));
  }
}
