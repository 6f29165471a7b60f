package dev.ductus.detectors.style.counts;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.ductus.Operators;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Each word's use in two corpora: by segment for Zeta, and in all for keyness. Immutable. */
public final class WordContrast {
  /** A corpus: its whole texts, and the segments cut from them, of which there is at least one. */
  public record Side(List<Sample> texts, List<Sample> segments) {}

  /**
   * A word's use in one corpus.
   *
   * @param count how often it occurs
   * @param total how many words the corpus has
   * @param segments how many segments hold it
   * @param allSegments how many there are
   */
  public record Use(long count, long total, int segments, int allSegments) {
    /** Returns the share of the segments that hold the word. */
    public double share() {
      return (double) segments / allSegments;
    }

    /** Returns the occurrences in a thousand words. */
    public double perThousand() {
      return 1000.0 * count / total;
    }
  }

  /** A word in both corpora. Each measure is positive if the first prefers it. */
  public record Word(String word, Use first, Use second) {
    /** Returns Craig's Zeta, from -1 to 1: the difference of the shares of segments. */
    public double zeta() {
      return first.share() - second.share();
    }

    /** Returns that difference over the sum of the shares, as Eder has it in stylo. */
    public double ederZeta() {
      return zeta() == 0 ? 0 : zeta() / (first.share() + second.share());
    }

    /** Returns Rayson and Garside's log-likelihood, with a sign. */
    public double logLikelihood() {
      double rate = (double) (first.count + second.count) / (first.total + second.total);
      double size = 2 * (surprise(first, rate) + surprise(second, rate));
      return Math.copySign(size, first.perThousand() - second.perThousand());
    }

    /** Returns Hardie's binary log of the rates' ratio, for which a count of 0 is one half. */
    public double logRatio() {
      double counts = Math.max(0.5, (double) first.count) / Math.max(0.5, (double) second.count);
      return Math.log(counts * second.total / first.total) / Math.log(2);
    }

    private static double surprise(Use use, double rate) {
      return use.count == 0 ? 0 : use.count * Math.log(use.count / (rate * use.total));
    }
  }

  private final SampleCounts counts;
  private final List<Word> words;

  /**
   * Counts two corpora.
   *
   * @param others more segments, which only {@link #shareOfTypes} is asked about
   */
  public WordContrast(
      FeatureKind kind, Side first, Side second, List<Sample> others, Operators kit) {
    counts =
        new SampleCounts(
            kind,
            Lists.newArrayList(
                Iterables.concat(
                    List.of(first.texts, first.segments, second.texts, second.segments, others))),
            kit);
    IntFunction<Use> inFirst = uses(first);
    IntFunction<Use> inSecond = uses(second);
    words =
        IntStream.range(0, counts.names().size())
            .mapToObj(i -> new Word(counts.names().get(i), inFirst.apply(i), inSecond.apply(i)))
            .filter(word -> word.first.count + word.second.count > 0)
            .sorted(
                Comparator.comparingDouble(Word::zeta)
                    .thenComparingDouble(Word::logLikelihood)
                    .reversed()
                    .thenComparing(Word::word))
            .toList();
  }

  private IntFunction<Use> uses(Side side) {
    long[] occurrences = counts.tally(side.texts).occurrences();
    long total = Math.max(1, Arrays.stream(occurrences).sum());
    int[] segments = counts.tally(side.segments).samples();
    return i -> new Use(occurrences[i], total, segments[i], side.segments.size());
  }

  /** Returns every word of either corpus, from the highest Zeta to the lowest. */
  public List<Word> words() {
    return words;
  }

  /** Returns the share of a segment's different words that are among some markers. */
  public double shareOfTypes(Sample segment, Set<String> markers) {
    return counts
        .features(segment)
        .map(feature -> markers.contains(counts.names().get(feature)) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
