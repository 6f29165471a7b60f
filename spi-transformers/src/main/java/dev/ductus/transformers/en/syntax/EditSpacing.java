package dev.ductus.transformers.en.syntax;

import dev.ductus.Edit;
import dev.ductus.Replacement;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps edits a word apart. Each was checked against its neighbours as they stood, so two that
 * touch may not be right together.
 */
public final class EditSpacing {
  private final String text;
  private final TreeMap<Integer, Integer> taken = new TreeMap<>();

  /** Starts with no edit in the text. */
  public EditSpacing(String text) {
    this.text = text;
  }

  /** Returns the edits that keep apart, where the earlier in the list wins. */
  public static List<Edit> apart(String text, List<Edit> edits) {
    EditSpacing spacing = new EditSpacing(text);
    List<Edit> chosen = new ArrayList<>();
    for (Edit edit : edits) {
      if (spacing.isFree(edit)) {
        spacing.take(edit);
        chosen.add(edit);
      }
    }
    return chosen;
  }

  /** Returns whether a whole word stands between each of the edit's parts and every part taken. */
  public boolean isFree(Edit edit) {
    for (Replacement part : edit.parts()) {
      Span span = part.span();
      Map.Entry<Integer, Integer> before = taken.floorEntry(span.start());
      Map.Entry<Integer, Integer> after = taken.ceilingEntry(span.start());
      if ((before != null && !holdsWord(before.getValue(), span.start()))
          || (after != null && !holdsWord(span.end(), after.getKey()))) {
        return false;
      }
    }
    return true;
  }

  /** Takes the edit's parts. */
  public void take(Edit edit) {
    edit.parts().forEach(part -> taken.merge(part.span().start(), part.span().end(), Math::max));
  }

  private boolean holdsWord(int from, int to) {
    for (int i = from; i < to; i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }
}
