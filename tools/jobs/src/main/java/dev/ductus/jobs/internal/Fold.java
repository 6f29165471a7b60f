package dev.ductus.jobs.internal;

import dev.ductus.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One writer's texts in one fold of a cross-validation. Texts that share a source share a topic, so
 * no source is on both sides.
 *
 * @param known the texts to learn from, of which there is always one
 * @param questioned the texts to attribute
 */
public record Fold<T>(List<T> known, List<T> questioned) {
  /** Refuses fewer than two folds. */
  public static void checkCount(int folds) {
    if (folds < 2) {
      throw new BadInputException("Cross-validation needs two folds or more, not " + folds);
    }
  }

  /** Deals the sources into folds, and holds out those of one. */
  public static <T> Fold<T> of(
      List<T> texts, Function<T, List<String>> sourcesOf, int fold, int folds) {
    List<String> sources = texts.stream().map(sourcesOf).flatMap(List::stream).distinct().toList();
    Set<String> held =
        IntStream.range(0, sources.size())
            .filter(i -> i % folds == fold)
            .mapToObj(sources::get)
            .collect(Collectors.toSet());
    List<T> known =
        texts.stream().filter(t -> sourcesOf.apply(t).stream().noneMatch(held::contains)).toList();
    return known.isEmpty()
        ? new Fold<>(texts, List.of())
        : new Fold<>(
            known, texts.stream().filter(t -> held.containsAll(sourcesOf.apply(t))).toList());
  }
}
