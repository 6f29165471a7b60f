package dev.ductus.models;

import static com.google.common.collect.Iterables.getOnlyElement;

import dev.ductus.models.tokens.Sequence;
import java.util.Arrays;
import java.util.List;

/** A blueprint that is ready to run. It closes with its model at the latest. */
public interface Network extends AutoCloseable {
  /**
   * Returns each sequence's rows of output: one if the blueprint pools, one for each picked
   * position if it picks, and otherwise one for each token.
   *
   * @throws IllegalArgumentException if a sequence is longer than the model allows
   */
  List<float[][]> rows(List<Sequence> sequences);

  /** Returns each sequence's one row of output, for a blueprint that pools. */
  default List<float[]> run(List<Sequence> sequences) {
    return rows(sequences).stream().map(rows -> getOnlyElement(Arrays.asList(rows))).toList();
  }

  @Override
  void close();
}
