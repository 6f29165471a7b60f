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

  /**
   * A score, and the words that lowered it.
   *
   * @param score as {@link #score} gives it
   * @param lost the places in the text whose sense the rewrite may lack
   * @param doubtful the places in the rewrite that the text may not support
   */
  record Explanation(Score score, List<Span> lost, List<Span> doubtful) {
    /** Copies the lists. */
    public Explanation {
      lost = List.copyOf(lost);
      doubtful = List.copyOf(doubtful);
    }

    /** Returns a score that points to no words. */
    public static Explanation of(Score score) {
      return new Explanation(score, List.of(), List.of());
    }
  }

  /** Scores each pair as {@link #scoreAll} does, and locates the doubts if this metric can. */
  default List<Explanation> explainAll(List<Document> before, List<Document> after) {
    return scoreAll(before, after).stream().map(Explanation::of).toList();
  }

  /** Returns a metric that takes the writer's habits into account, if this one can. */
  default Metric fit(Author author) {
    return this;
  }
}
