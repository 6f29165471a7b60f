package dev.ductus.jobs;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.ductus.BadInputException;
import dev.ductus.detectors.style.counts.DeltaDistance;
import dev.ductus.detectors.style.counts.DeltaSweep;
import dev.ductus.detectors.style.counts.FeatureKind;
import dev.ductus.detectors.style.counts.Pronouns;
import dev.ductus.language.Words;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the classical methods count, and how they compare it.
 *
 * <pre>{@code
 * DeltaSettings settings =
 *     DeltaSettings.standard().withDistance("eder").withCommonest(List.of(100, 200, 300));
 * }</pre>
 *
 * <p>Immutable and thread-safe. A value that cannot be used is a {@link BadInputException}.
 */
public final class DeltaSettings {
  private static final int MOST_REPLICATES = 10_000;

  private static final class Choices extends Copyable<Choices> {
    FeatureKind kind = FeatureKind.WORDS;
    List<Integer> sizes = List.of(1000);
    List<Integer> cullings = List.of(0);
    Set<String> stopWords = Set.of();
    boolean pronouns = true;
    int replicates;
    DeltaDistance distance = DeltaDistance.COSINE;
  }

  private final Choices choices;

  private DeltaSettings(Choices choices) {
    this.choices = choices;
    if (!choices.kind.hasWords() && !(choices.pronouns && choices.stopWords.isEmpty())) {
      throw new BadInputException("Words cannot be left out of " + choices.kind.description());
    }
  }

  /** Returns cosine Delta on the 1,000 commonest words, in lower case. */
  public static DeltaSettings standard() {
    return new DeltaSettings(new Choices());
  }

  /**
   * Returns a copy that counts {@code words}, {@code tokens} (words and marks), {@code chars} or
   * {@code tags}, or their n-grams, such as {@code chars:4}.
   */
  public DeltaSettings withFeatures(String name, boolean keepCase) {
    return new DeltaSettings(choices.with(c -> c.kind = FeatureKind.parse(name, keepCase)));
  }

  /**
   * Returns a copy that keeps so many of the commonest features. The largest number gives the
   * distances, and all of them the consensus. One alone stands for each tenth of it.
   */
  public DeltaSettings withCommonest(List<Integer> sizes) {
    if (sizes.isEmpty() || sizes.stream().anyMatch(size -> size < 1)) {
      throw new BadInputException("The number of features must be at least 1");
    }
    return new DeltaSettings(
        choices.with(c -> c.sizes = ImmutableSortedSet.copyOf(sizes).asList()));
  }

  /**
   * Returns a copy that keeps a feature only if this percentage of the texts have it. The largest
   * gives the distances, and all of them the consensus.
   */
  public DeltaSettings withCulling(List<Integer> percentages) {
    if (percentages.isEmpty() || percentages.stream().anyMatch(p -> p < 0 || p > 100)) {
      throw new BadInputException("Culling must be from 0 to 100 percent");
    }
    return new DeltaSettings(
        choices.with(c -> c.cullings = ImmutableSortedSet.copyOf(percentages).asList()));
  }

  /** Returns a copy that leaves out the pronouns of the texts' language. */
  public DeltaSettings withoutPronouns() {
    return new DeltaSettings(choices.with(c -> c.pronouns = false));
  }

  /** Returns a copy that leaves out these words, and the n-grams that hold one. */
  public DeltaSettings withStopWords(Collection<String> words) {
    Set<String> folded = words.stream().map(Words::fold).collect(Collectors.toUnmodifiableSet());
    return new DeltaSettings(choices.with(c -> c.stopWords = folded));
  }

  /**
   * Returns a copy that measures by {@code burrows}, {@code eder}, {@code argamon}, {@code cosine},
   * {@code minmax}, {@code simple}, {@code manhattan} or {@code euclidean}.
   */
  public DeltaSettings withDistance(String name) {
    return new DeltaSettings(
        choices.with(c -> c.distance = Constants.named(DeltaDistance.class, "distance", name)));
  }

  /**
   * Returns a copy whose consensus draws each setting's features with replacement, so many times.
   * With 0, as by default and in stylo, it takes them as they are.
   */
  public DeltaSettings withReplicates(int count) {
    if (count < 0 || count > MOST_REPLICATES) {
      throw new BadInputException("Replicates must be from 0 to " + MOST_REPLICATES);
    }
    return new DeltaSettings(choices.with(c -> c.replicates = count));
  }

  DeltaSweep sweep(Locale language) {
    return new DeltaSweep(
        choices.kind,
        choices.sizes,
        choices.cullings,
        choices.pronouns ? choices.stopWords : Sets.union(choices.stopWords, Pronouns.of(language)),
        choices.pronouns
            ? "stop words"
            : choices.stopWords.isEmpty() ? "pronouns" : "pronouns or stop words",
        choices.distance,
        choices.replicates);
  }
}
