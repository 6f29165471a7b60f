package dev.ductus;

import java.util.ArrayList;
import java.util.List;

/**
 * What is known of one writer: texts, a stored profile of other texts, or both.
 *
 * <pre>{@code
 * Author author = Author.of(Document.of(mail), Document.of(report));
 * }</pre>
 *
 * <p>With no texts and an empty profile it equals {@link #UNKNOWN}. Immutable and thread-safe.
 *
 * @param documents texts that the profile does not count
 * @param profile the stored profile, or {@link Profile#EMPTY}
 */
public record Author(List<Document> documents, Profile profile) {
  /** A writer of whom nothing is known. */
  public static final Author UNKNOWN = of(List.of());

  /** Copies the documents. */
  public Author {
    documents = List.copyOf(documents);
  }

  /** Returns the writer of these texts. */
  public static Author of(Document... documents) {
    return of(List.of(documents));
  }

  /** Returns the writer of these texts. */
  public static Author of(List<Document> documents) {
    return new Author(documents, Profile.EMPTY);
  }

  /** Returns the writer that a profile describes. */
  public static Author of(Profile profile) {
    return new Author(List.of(), profile);
  }

  /** Returns all that the two know of one writer. */
  public Author plus(Author other) {
    List<Document> all = new ArrayList<>(documents);
    all.addAll(other.documents);
    return new Author(all, profile.plus(other.profile));
  }

  /** Returns every text at hand: the documents, then the profile's samples. */
  public List<Document> texts() {
    List<Document> all = new ArrayList<>(documents);
    profile.samples().forEach(sample -> all.add(Document.of(sample)));
    return List.copyOf(all);
  }
}
