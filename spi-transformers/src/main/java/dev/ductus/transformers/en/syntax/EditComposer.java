package dev.ductus.transformers.en.syntax;

import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Restates edits of an excerpt, or of two passes over a text, as edits of the text itself. */
public final class EditComposer {
  private EditComposer() {}

  /** Returns an edit of an excerpt as an edit of the text in which it starts at {@code start}. */
  public static Edit shift(Edit edit, int start) {
    return new Edit(
        edit.parts().stream().map(p -> new Replacement(p.span().shift(start), p.text())).toList(),
        edit.reason(),
        edit.confidence());
  }

  /**
   * Returns edits that turn the source of {@code result} into its text. The parts of each edit in
   * {@code first} stay together, and take in whatever the second pass did to them.
   */
  public static List<Edit> of(List<Edit> first, Document result) {
    TreeMap<Integer, Edit> owners = new TreeMap<>();
    first.forEach(edit -> edit.parts().forEach(part -> owners.put(part.span().start(), edit)));
    Map<Edit, List<Replacement>> grouped = new LinkedHashMap<>();
    List<Edit> edits = new ArrayList<>();
    for (Change change : result.changes()) {
      Replacement part = new Replacement(change.source(), change.target().of(result.text()));
      Reason reason = change.reasons().get(0);
      Edit owner =
          owners
              .subMap(change.source().start(), true, change.source().end(), true)
              .values()
              .stream()
              .filter(edit -> edit.reason().equals(reason))
              .findFirst()
              .orElse(null);
      if (owner == null) {
        edits.add(new Edit(List.of(part), reason));
      } else {
        grouped.computeIfAbsent(owner, unused -> new ArrayList<>()).add(part);
      }
    }
    grouped.forEach(
        (owner, parts) -> edits.add(new Edit(parts, owner.reason(), owner.confidence())));
    edits.sort(Comparator.comparing(Edit::extent));
    return edits;
  }
}
