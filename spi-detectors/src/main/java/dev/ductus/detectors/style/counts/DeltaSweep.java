package dev.ductus.detectors.style.counts;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The classical method: a distance on the commonest features, over ranges of settings. The last
 * setting of each range gives the distances, and all of them the consensus.
 *
 * @param kind what is counted
 * @param sizes how many features to keep, ascending. One alone stands for each tenth of it
 * @param cullings the percentages of the texts that must have a feature, ascending
 * @param stopWords words in lower case that no feature may hold
 * @param stopWordsName what a caption calls them
 * @param distance how rows are compared
 * @param replicates how often each setting's features are drawn afresh for the consensus, or 0
 */
public record DeltaSweep(
    FeatureKind kind,
    List<Integer> sizes,
    List<Integer> cullings,
    Set<String> stopWords,
    String stopWordsName,
    DeltaDistance distance,
    int replicates) {
  static final int STEPS = 10;

  /**
   * Counts and compares two samples or more.
   *
   * @throws BadInputException if no feature is left
   */
  public Measurement measure(List<Sample> samples, Operators kit) {
    SampleCounts counts = new SampleCounts(kind, samples, kit);
    SampleCounts.Tally tally = counts.tally(samples);
    List<Supplier<DistanceMatrix>> variants = new ArrayList<>();
    Random seeds = new Random(kit.settings().seed());
    List<FrequencyTable> tables = new ArrayList<>();
    for (int culling : cullings) {
      int[] features =
          counts.commonest(
              sizes.get(sizes.size() - 1),
              tally,
              feature ->
                  100L * tally.samples()[feature] >= (long) culling * samples.size()
                      && isWanted(counts.names().get(feature)));
      if (features.length == 0) {
        throw new BadInputException(
            "No %s are left to compare with culling at %d%%"
                .formatted(kind.description(), culling));
      }
      FrequencyTable table = counts.table(samples, features);
      tables.add(table);
      steps(features.length).forEach(size -> variants.addAll(variants(table, size, seeds)));
    }
    FrequencyTable last = tables.get(tables.size() - 1);
    int widest = tables.get(0).features().size();
    int culling = cullings.get(cullings.size() - 1);
    return new Measurement(
        distance.title(),
        features(last.features().size(), last.features().size(), culling, culling),
        distance.between(last),
        last,
        counted(),
        variants,
        features(steps(widest).min().orElseThrow(), widest, cullings.get(0), culling)
            + (replicates == 0 ? "" : ", each list resampled " + replicates + " times"));
  }

  private List<Supplier<DistanceMatrix>> variants(FrequencyTable table, int size, Random seeds) {
    return replicates == 0
        ? List.of(() -> distance.between(table.columns(IntStream.range(0, size))))
        : seeds
            .longs(replicates)
            .<Supplier<DistanceMatrix>>mapToObj(
                seed ->
                    () ->
                        distance.between(
                            table.columns(new Random(seed).ints(size, 0, size).sorted())))
            .toList();
  }

  private String features(int fewest, int most, int leastCulling, int mostCulling) {
    return "the %s commonest %s".formatted(range(fewest, most), counted())
        + (mostCulling == 0 ? "" : ", culled at " + range(leastCulling, mostCulling) + "%");
  }

  private static String range(int from, int to) {
    return (from == to ? "" : String.format(Locale.ROOT, "%,d to ", from))
        + String.format(Locale.ROOT, "%,d", to);
  }

  private String counted() {
    return kind.description() + (stopWords.isEmpty() ? "" : " without " + stopWordsName);
  }

  /** A size beyond the features that there are would give the same tree another vote. */
  private IntStream steps(int available) {
    return (sizes.size() == 1
            ? IntStream.rangeClosed(1, STEPS).map(step -> tenths(step, available))
            : sizes.stream().mapToInt(size -> Math.min(size, available)))
        .distinct();
  }

  static int tenths(int step, int whole) {
    return (step * whole + STEPS - 1) / STEPS;
  }

  private boolean isWanted(String feature) {
    return stopWords.isEmpty()
        || Splitter.on(' ').splitToStream(Words.fold(feature)).noneMatch(stopWords::contains);
  }
}
