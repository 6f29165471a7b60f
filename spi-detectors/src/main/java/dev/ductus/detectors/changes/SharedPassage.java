package dev.ductus.detectors.changes;

import dev.ductus.Document;
import dev.ductus.Span;
import java.util.List;

/**
 * A passage that two documents have nearly word for word. It does not say who copied, or that
 * anyone did: both may have it from a third.
 *
 * <pre>{@code
 * for (SharedPassage shared : SharedPassage.among(essays)) {
 *   System.out.println(shared.span().of(essays.get(shared.document()).text()));
 * }
 * }</pre>
 *
 * @param document one document's position in the list
 * @param span the passage there
 * @param other the other document's position
 * @param otherSpan the passage there
 * @param words how many of its words the two have alike
 */
public record SharedPassage(int document, Span span, int other, Span otherSpan, int words) {
  /**
   * Returns each passage of 20 words or more that two of the documents share, once. Marked
   * quotations and references are left out, and so is wording that many of the documents have, such
   * as the assignment's. The time is proportional to the words.
   */
  public static List<SharedPassage> among(List<Document> documents) {
    return SharedPassageSearch.sharedPassages(documents);
  }

  /** Returns the same passage, as the other document has it. */
  public SharedPassage reversed() {
    return new SharedPassage(other, otherSpan, document, span, words);
  }
}
