package dev.ductus;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Judges a text: who wrote it, where its writer changes, or how formal it is.
 *
 * <pre>{@code
 * Detector verifier = kit.detector("authorship").fit(Corpus.of("suspect", author));
 * Score ratio = verifier.detect(Document.of(note)).score("suspect");
 * }</pre>
 *
 * <p>An empty document is no error: a detector that has too little to judge by abstains.
 * Thread-safe, as every {@link Operator} is. Fitting returns a new detector, and leaves this one as
 * it was.
 */
@FunctionalInterface
public interface Detector extends Operator {
  /** Judges the document, or abstains. */
  Detection detect(Document document);

  /** Returns a detection for each document, in order. */
  default List<Detection> detectAll(List<Document> documents) {
    return documents.stream().map(this::detect).toList();
  }

  /** Returns a detector that has learnt these authors, if this one needs known texts. */
  default Detector fit(Corpus known) {
    return this;
  }

  /** Returns a detector that compares with this population, if this one uses one. */
  default Detector withReference(Corpus reference) {
    return this;
  }

  /** Returns how far each edit, applied alone, would move the score under {@code label}. */
  default List<Score> effects(Document document, String label, List<Edit> edits) {
    Score base = detect(document).score(label);
    if (!(base instanceof Score.Value before)) {
      return edits.stream().map(edit -> base).toList();
    }
    return edits.stream()
        .map(
            edit -> {
              Score score = detect(document.apply(List.of(edit))).score(label);
              OptionalDouble after = score.asDouble();
              return after.isPresent() ? Score.of(after.getAsDouble() - before.value()) : score;
            })
        .toList();
  }
}
