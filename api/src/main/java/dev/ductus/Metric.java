package dev.ductus;

import java.util.ArrayList;
import java.util.List;

/**
 * Compares a text with its rewrite.
 *
 * <pre>{@code
 * Score kept = kit.metric("meaning").score(Document.of(before), Document.of(after));
 * }</pre>
 *
 * <p>An empty text is no error: a metric that has nothing to compare abstains. Thread-safe, as
 * every {@link Operator} is.
 */
@FunctionalInterface
public interface Metric extends Operator {
  /** Scores the pair, or abstains. */
  Score score(Document before, Document after);

  /** Scores each pair of two lists of one length, in order. */
  default List<Score> scoreAll(List<Document> before, List<Document> after) {
    if (before.size() != after.size()) {
      throw new IllegalArgumentException(before.size() + " texts, " + after.size() + " rewrites");
    }
    List<Score> scores = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      scores.add(score(before.get(i), after.get(i)));
    }
    return List.copyOf(scores);
  }

  /** Returns a metric that takes the writer's habits into account, if this one can. */
  default Metric fit(Author author) {
    return this;
  }
}
