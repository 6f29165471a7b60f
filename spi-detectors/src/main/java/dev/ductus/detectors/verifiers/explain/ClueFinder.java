package dev.ductus.detectors.verifiers.explain;

import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.FeatureStatistics;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import dev.ductus.learning.VectorMath;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the features in which the known writer differs from the people who stand for someone else.
 */
final class ClueFinder {
  private static final int COMMON_WORDS = 300;
  private static final double MOST_DEVIATIONS = 3;

  /** A word separates the writers if their rates differ by this many standard errors. */
  private static final double LEAST_SEPARATION = 3;

  /**
   * A feature that may be evidence.
   *
   * @param usual its mean rate in the other people's texts
   * @param promise how far it is likely to count, for the known writer if above 0
   */
  record Clue(FeatureFamily family, int key, double usual, double promise) {}

  private final WritingSample questioned;
  private final WritingSample known;
  private final CandidateReference reference;
  private final List<WritingSample> others;

  ClueFinder(WritingSample questioned, WritingSample known, CandidateReference reference) {
    this.questioned = questioned;
    this.known = known;
    this.reference = reference;
    others = reference.someoneElse();
  }

  /** Returns the features that promise most, on each side. */
  List<Clue> habits(List<Part> features, int aSide) {
    List<Clue> clues =
        features.stream()
            .flatMap(this::habits)
            .sorted(Comparator.comparingDouble(Clue::promise))
            .toList();
    int kept = Math.min(aSide, clues.size() / 2);
    return Stream.concat(clues.stream().limit(kept), clues.stream().skip(clues.size() - kept))
        .toList();
  }

  private Stream<Clue> habits(Part part) {
    FeatureScaler scaler = reference.population().scaler(part.family(), part.size());
    double[] usual = moments(scaler, others, 1);
    double[] here = deviations(scaler, questioned, usual);
    double[] there = deviations(scaler, known, usual);
    double unit =
        part.weight() / Math.sqrt(1e-9 + VectorMath.dot(here, here) * VectorMath.dot(there, there));
    int[] counts = scaler.counts(questioned);
    return IntStream.range(0, here.length)
        // One use more or less than expected is chance, whatever it weighs.
        .filter(
            i -> Math.abs(counts[i] - Math.round(usual[i] * questioned.length(scaler.family))) > 1)
        .mapToObj(
            i -> new Clue(scaler.family, scaler.keys[i], usual[i], here[i] * there[i] * unit));
  }

  /** Returns the common words that tell the writer's texts from the others' best, by Welch's t. */
  List<Clue> separatingWords() {
    List<WritingSample> own = reference.own();
    FeatureScaler scaler =
        new FeatureStatistics(
                Stream.concat(own.stream(), others.stream()).toList(), FeatureFamily.WORDS)
            .commonest(COMMON_WORDS);
    double[] mine = moments(scaler, own, 1);
    double[] usual = moments(scaler, others, 1);
    double[] myErrors = squaredErrors(scaler, own, mine);
    double[] usualErrors = squaredErrors(scaler, others, usual);
    return IntStream.range(0, mine.length)
        .mapToObj(
            i ->
                new Clue(
                    FeatureFamily.WORDS,
                    scaler.keys[i],
                    usual[i],
                    Math.abs(mine[i] - usual[i]) / Math.sqrt(myErrors[i] + usualErrors[i])))
        .filter(clue -> clue.promise() >= LEAST_SEPARATION)
        .sorted(Comparator.comparingDouble(clue -> -clue.promise()))
        .toList();
  }

  /** A few texts may agree by luck, so an error is never less than chance alone gives. */
  private static double[] squaredErrors(
      FeatureScaler scaler, List<WritingSample> texts, double[] means) {
    double[] errors = moments(scaler, texts, 2);
    double words = Math.max(1, texts.stream().mapToDouble(text -> text.words).sum());
    Arrays.setAll(
        errors,
        i ->
            Math.max(
                (errors[i] - means[i] * means[i]) / Math.max(1, texts.size() - 1),
                Math.max(means[i], scaler.means[i]) / words));
    return errors;
  }

  /** Returns the mean over the texts of a power of each rate. */
  private static double[] moments(FeatureScaler scaler, List<WritingSample> texts, int power) {
    double[] means = new double[scaler.size()];
    for (WritingSample text : texts) {
      int[] counts = scaler.counts(text);
      double length = text.length(scaler.family);
      for (int i = 0; i < means.length; i++) {
        means[i] += counts[i] == 0 ? 0 : Math.pow(counts[i] / length, power) / texts.size();
      }
    }
    return means;
  }

  private static double[] deviations(FeatureScaler scaler, WritingSample sample, double[] usual) {
    double[] scores = moments(scaler, List.of(sample), 1);
    Arrays.setAll(
        scores, i -> Math.min(MOST_DEVIATIONS, (scores[i] - usual[i]) / scaler.deviations[i]));
    return scores;
  }
}
