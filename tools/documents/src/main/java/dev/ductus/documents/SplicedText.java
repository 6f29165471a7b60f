package dev.ductus.documents;

import dev.ductus.Change;
import java.util.List;

/** A new text, and the changes that make it from an old one. */
record SplicedText(String text, List<Change> changes) {
  @Override
  public String toString() {
    return "SplicedText[" + changes.size() + " changes]";
  }
}
