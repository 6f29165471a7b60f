package dev.ductus.detectors.style.counts;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntArrayList;
import com.google.common.collect.Comparators;
import dev.ductus.Operators;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** How often some samples have each feature of a kind. Features go by number. Immutable. */
final class SampleCounts {
  /** The principal components of many rare words say little. */
  private static final int USUAL_SIZE = 200;

  /** The features that a sample has, how often it has each, and the sum. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Row(int[] features, int[] counts, int total) {}

  /**
   * What some samples have together.
   *
   * @param occurrences by feature, how often they have it
   * @param samples by feature, how many of them have it
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Tally(long[] occurrences, int[] samples) {}

  private final List<String> names = new ArrayList<>();
  private final Map<Sample, Row> rows = new HashMap<>();

  /** Scans each text once, however many samples come from it. */
  SampleCounts(FeatureKind kind, List<Sample> samples, Operators kit) {
    Map<String, Integer> numbers = new HashMap<>();
    int[] scratch = new int[0];
    for (List<Sample> ofText :
        samples.stream()
            .collect(groupingBy(s -> s.source, LinkedHashMap::new, toList()))
            .values()) {
      Cancellation.check();
      WordSequence text = ofText.get(0).source;
      IntArrayList found = new IntArrayList();
      // By word, how many features start before its stretch.
      IntArrayList before = new IntArrayList();
      kind.scan(
          text,
          kit,
          (feature, start) -> {
            while (before.size() < text.size() && text.border(before.size()) <= start) {
              before.add(found.size());
            }
            found.add(numbers.computeIfAbsent(feature, this::number));
          });
      while (before.size() <= text.size()) {
        before.add(found.size());
      }
      scratch = scratch.length < names.size() ? new int[2 * names.size()] : scratch;
      for (Sample sample : ofText) {
        rows.put(sample, count(sample, found, before, scratch));
      }
    }
  }

  private int number(String feature) {
    names.add(feature);
    return names.size() - 1;
  }

  /** Leaves {@code scratch} as it was, all zeros. */
  private static Row count(Sample sample, IntArrayList found, IntArrayList before, int[] scratch) {
    IntArrayList seen = new IntArrayList();
    for (int word : sample.words) {
      for (int i = before.get(word); i < before.get(word + 1); i++) {
        if (scratch[found.get(i)]++ == 0) {
          seen.add(found.get(i));
        }
      }
    }
    int[] features = seen.toArray();
    int[] counts = new int[features.length];
    int total = 0;
    for (int i = 0; i < features.length; i++) {
      counts[i] = scratch[features[i]];
      total += counts[i];
      scratch[features[i]] = 0;
    }
    return new Row(features, counts, total);
  }

  /** Returns the features, each at its number. */
  List<String> names() {
    return Collections.unmodifiableList(names);
  }

  /** Returns the numbers of the features that a sample has. */
  IntStream features(Sample sample) {
    return Arrays.stream(row(sample).features);
  }

  /** Adds up some of the samples. */
  Tally tally(List<Sample> samples) {
    Tally tally = new Tally(new long[names.size()], new int[names.size()]);
    for (Sample sample : samples) {
      Row row = row(sample);
      for (int i = 0; i < row.features.length; i++) {
        tally.occurrences[row.features[i]] += row.counts[i];
        tally.samples[row.features[i]]++;
      }
    }
    return tally;
  }

  /** Returns the commonest of the features that pass a test. Ties go by the alphabet. */
  int[] commonest(int count, Tally tally, IntPredicate test) {
    return IntStream.range(0, names.size())
        .filter(test)
        .boxed()
        .collect(
            Comparators.least(
                Math.min(count, names.size()),
                Comparator.<Integer>comparingLong(feature -> -tally.occurrences[feature])
                    .thenComparing(names::get)))
        .stream()
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Returns these features' shares of all that each sample has. */
  FrequencyTable table(List<Sample> samples, int[] features) {
    int[] columns = new int[names.size()];
    Arrays.fill(columns, -1);
    IntStream.range(0, features.length).forEach(column -> columns[features[column]] = column);
    double[][] percent = new double[samples.size()][features.length];
    for (int s = 0; s < percent.length; s++) {
      Row row = row(samples.get(s));
      for (int i = 0; i < row.features.length; i++) {
        if (columns[row.features[i]] >= 0) {
          percent[s][columns[row.features[i]]] = 100.0 * row.counts[i] / row.total;
        }
      }
    }
    return new FrequencyTable(Arrays.stream(features).mapToObj(names::get).toList(), percent);
  }

  /** Returns the commonest features, for a method that has no one table behind it. */
  FrequencyTable usualTable(List<Sample> samples) {
    return table(samples, commonest(USUAL_SIZE, tally(samples), feature -> true));
  }

  private Row row(Sample sample) {
    return Objects.requireNonNull(rows.get(sample));
  }
}
