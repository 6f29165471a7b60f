package dev.ductus.detectors.changes.model;

import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Combines the members' answers at a boundary and around it, for a document that is taken to have
 * several writers.
 *
 * @param encoders the encoders whose similarities it weighs
 * @param members the pair classifiers that it weighs for each unit
 * @param thresholds the log odds above which macro F1 is best served by calling a change
 */
public record StackedModel(
    List<String> encoders,
    Map<Granularity, List<String>> members,
    Map<Granularity, BoostedModel> scorers,
    Map<Granularity, Map<TopicPrior, Float>> thresholds) {
  private static final int REACH = 15;

  /** Returns each boundary's features, given the surface member's features and its log odds. */
  public static List<float[]> features(
      List<float[]> surface, float[] odds, NeuralSignals signals, TopicPrior topic) {
    List<float[]> rows = new ArrayList<>();
    for (int i = 0; i < odds.length; i++) {
      Cancellation.check();
      FeatureRow row = new FeatureRow().addAround(odds, i, 2);
      rivals(odds, i, row);
      row.addAll(Arrays.copyOf(surface.get(i), SurfaceFeatureModel.SUMMARY));
      FeatureRow heard = new FeatureRow();
      for (NeighbourSimilarities band : signals.bands()) {
        band.describe(i, heard);
      }
      for (float[] member : signals.logOdds()) {
        heard.addAround(member, i, 1);
        rivals(member, i, heard);
      }
      float[] values = heard.toArray();
      row.addAll(values);
      // A similarity says much where topics vary, and little where they are the same.
      for (TopicPrior extreme : List.of(TopicPrior.VARIED, TopicPrior.SAME)) {
        row.addAll(topic == extreme ? values : new float[values.length]);
      }
      rows.add(row.toArray());
    }
    return SurfaceFeatureModel.withTopic(rows, topic);
  }

  /** A document has few changes but seldom none, so boundaries compete. */
  private static void rivals(float[] odds, int at, FeatureRow row) {
    double best = -8;
    double expected = 0;
    double none = 0;
    int higher = 0;
    for (int i = Math.max(0, at - REACH); i < Math.min(odds.length, at + REACH + 1); i++) {
      if (i != at) {
        best = Math.max(best, odds[i]);
        expected += VectorMath.sigmoid(odds[i]);
        none += Math.log(VectorMath.sigmoid(-odds[i]));
        higher += odds[i] > odds[at] ? 1 : 0;
      }
    }
    row.add(best).add(odds[at] - best).add(expected).add(Math.exp(none)).add(higher);
  }

  /** Returns the log odds of a change at each boundary, from what {@link #features} takes. */
  public float[] score(
      List<float[]> surface,
      float[] odds,
      NeuralSignals signals,
      Granularity unit,
      TopicPrior topic) {
    return Objects.requireNonNull(scorers.get(unit)).score(features(surface, odds, signals, topic));
  }

  /** Returns this stack with the units of another, which has the same encoders. */
  public StackedModel replacedBy(StackedModel other) {
    Map<Granularity, List<String>> allMembers = new TreeMap<>(members);
    other.scorers.keySet().forEach(unit -> allMembers.put(unit, other.members(unit)));
    Map<Granularity, BoostedModel> allScorers = new TreeMap<>(scorers);
    allScorers.putAll(other.scorers);
    Map<Granularity, Map<TopicPrior, Float>> allThresholds = new TreeMap<>(thresholds);
    allThresholds.putAll(other.thresholds);
    return new StackedModel(encoders, allMembers, allScorers, allThresholds);
  }

  /** Returns the pair classifiers whose signals {@link #score} takes for a unit. */
  public List<String> members(Granularity unit) {
    return members.getOrDefault(unit, List.of());
  }

  /** Returns the log odds above which to call a change. */
  public float threshold(Granularity unit, TopicPrior topic) {
    return thresholds.getOrDefault(unit, Map.of()).getOrDefault(topic, 0f);
  }
}
