package dev.ductus.evaluation.authorship;

import dev.ductus.BadInputException;
import dev.ductus.Score;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.Plot;
import dev.ductus.jobs.internal.Verifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The two plots by which a forensic method's likelihood ratios are judged. */
public final class RatioPlots {
  private static final int MOST_BINS = 10;
  private static final int FEWEST_IN_A_BIN = 20;

  private final double[] same;
  private final double[] different;
  private final String counts;

  /** Takes the answered problems. An abstention has no ratio to plot. */
  public RatioPlots(List<Score> ratios, List<Boolean> truth) {
    same = sorted(ratios, truth, true);
    different = sorted(ratios, truth, false);
    if (same.length == 0 || different.length == 0) {
      throw new BadInputException(
          "The plots need an answered problem of each kind, and there is none");
    }
    counts =
        "%d problems with one writer and %d with two; %d more had no answer."
            .formatted(
                same.length, different.length, ratios.size() - same.length - different.length);
  }

  private static double[] sorted(List<Score> ratios, List<Boolean> truth, boolean answer) {
    return IntStream.range(0, ratios.size())
        .filter(i -> truth.get(i) == answer)
        .mapToObj(ratios::get)
        .flatMapToDouble(ratio -> ratio.asDouble().stream())
        .sorted()
        .toArray();
  }

  /** Returns the Tippett plot: how many problems of each kind have at least a given ratio. */
  public Figure tippett() {
    return new Plot("Tippett plot", "log10 likelihood ratio", "Share with at least this ratio")
        .yRange(0, 1)
        .guide(0, 0, 0, 1)
        .line("Same writer", steps(same), sharesAtLeast(same.length))
        .line("Different writers", steps(different), sharesAtLeast(different.length))
        .caption(
            "Different writers to the right of 0, and the same writer to its left, are misleading. "
                + counts)
        .figure();
  }

  private static double[] steps(double[] sorted) {
    return IntStream.range(0, 2 * sorted.length).mapToDouble(i -> sorted[i / 2]).toArray();
  }

  private static double[] sharesAtLeast(int size) {
    return IntStream.range(0, 2 * size)
        .map(i -> (i + 1) / 2)
        .mapToDouble(below -> 1 - (double) below / size)
        .toArray();
  }

  /** Returns the plot of how often problems have one writer against how often their ratios say. */
  public Figure calibration() {
    List<Bin> bins = bins();
    return new Plot("Calibration", "Probability given, from even odds", "Share with one writer")
        .xRange(0, 1)
        .yRange(0, 1)
        .guide(0, 0, 1, 1)
        .points(
            "Problems with like ratios",
            bins.stream().mapToDouble(Bin::given).toArray(),
            bins.stream().mapToDouble(Bin::found).toArray())
        .caption("Sound ratios lie on the diagonal. Both kinds of problem count alike. " + counts)
        .figure();
  }

  /** Some problems' mean probability of one writer, and the share of them that have one. */
  record Bin(double given, double found) {}

  List<Bin> bins() {
    record Problem(double probability, double weight, boolean same) {}
    List<Problem> all = new ArrayList<>();
    Arrays.stream(same)
        .forEach(
            r -> all.add(new Problem(Verifier.probability(Score.of(r)), 1.0 / same.length, true)));
    Arrays.stream(different)
        .forEach(
            r ->
                all.add(
                    new Problem(Verifier.probability(Score.of(r)), 1.0 / different.length, false)));
    all.sort(Comparator.comparingDouble(Problem::probability));
    int count = Math.max(1, Math.min(MOST_BINS, all.size() / FEWEST_IN_A_BIN));
    List<Bin> bins = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Problem> bin = all.subList(i * all.size() / count, (i + 1) * all.size() / count);
      double weight = bin.stream().mapToDouble(Problem::weight).sum();
      bins.add(
          new Bin(
              bin.stream().mapToDouble(p -> p.weight() * p.probability()).sum() / weight,
              bin.stream().filter(Problem::same).mapToDouble(Problem::weight).sum() / weight));
    }
    return bins;
  }
}
