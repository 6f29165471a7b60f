package dev.ductus.detectors.changes.model;

import java.util.List;
import java.util.Map;

/**
 * The paper's method: a majority vote of pair classifiers, and no change between units whose
 * meanings are very alike.
 *
 * @param members the pair classifiers
 * @param similarity the sentence encoder of the override
 */
public record MajorityVote(
    List<String> members, String similarity, Map<Granularity, Map<TopicPrior, Rule>> rules) {
  /**
   * How one kind of document is voted on.
   *
   * @param cut the log odds above which a member votes for a change. The paper trains a model for
   *     each level, and so learns the level's prior, for which this stands in
   * @param threshold the cosine above which the vote is overridden
   */
  public record Rule(float cut, float threshold) {
    /** The paper's own, for LaBSE. */
    public static final Rule PUBLISHED = new Rule(0, 0.8f);
  }

  /** Returns the rule for a kind of document. */
  public Rule rule(Granularity unit, TopicPrior topic) {
    return rules.getOrDefault(unit, Map.of()).getOrDefault(topic, Rule.PUBLISHED);
  }

  /** Returns whether the paper applies its override under this topic setting. */
  public static boolean overrides(TopicPrior topic) {
    return topic == TopicPrior.VARIED || topic == TopicPrior.SIMILAR;
  }

  /** Returns the log odds of the member whose vote makes the majority. A tie is no change. */
  public static float deciding(NeuralSignals signals, int boundary) {
    List<Float> odds = signals.logOdds().stream().map(member -> member[boundary]).sorted().toList();
    return odds.get((odds.size() - 1) / 2);
  }

  /** Returns the cosine of the units on either side of a boundary, by the first encoder. */
  public static double cosine(NeuralSignals signals, int boundary) {
    return signals.bands().get(0).at(boundary, boundary + 1);
  }
}
