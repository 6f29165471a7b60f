package dev.ductus.neural;

import dev.ductus.neural.tokenizer.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A network that is ready to run. Give it many sequences at once: it batches them by length and
 * spreads the batches over the threads that the settings allow. On a processor, a sequence's output
 * does not depend on the others, or on the number of threads.
 *
 * <p>It is thread-safe. Closing waits for the batches in progress, and calls then throw {@link
 * IllegalStateException}. It closes with its model at the latest.
 */
public final class Network implements AutoCloseable {
  private final Backend backend;
  private final int maxLength;
  private final Workers workers;

  Network(Backend backend, int maxLength, Workers workers) {
    this.backend = backend;
    this.maxLength = maxLength;
    this.workers = workers;
  }

  /** Returns each sequence's one row of output, for a blueprint that pools. */
  public List<float[]> run(List<Sequence> sequences) {
    List<float[]> vectors = new ArrayList<>();
    for (float[][] rows : rows(sequences)) {
      if (rows.length != 1) {
        throw new IllegalStateException("The network gives " + rows.length + " rows, not one");
      }
      vectors.add(rows[0]);
    }
    return vectors;
  }

  /**
   * Returns each sequence's rows of output: one if the blueprint pools, one for each picked
   * position if it picks, and otherwise one for each token.
   *
   * @throws IllegalArgumentException if a sequence is longer than the model allows
   */
  public List<float[][]> rows(List<Sequence> sequences) {
    checkLengths(sequences);
    List<Sequence> distinct = sequences.stream().distinct().toList();
    List<float[][]> computed =
        workers.map(distinct, Sequence::length, backend.batchTokens(), backend::run);
    if (distinct.size() == sequences.size()) {
      return new ArrayList<>(computed);
    }
    Map<Sequence, float[][]> outputs = new HashMap<>();
    for (int i = 0; i < distinct.size(); i++) {
      outputs.put(distinct.get(i), computed.get(i));
    }
    // A repeated sequence is computed once, but callers may change what they get.
    return sequences.stream()
        .map(sequence -> Objects.requireNonNull(outputs.get(sequence)))
        .map(rows -> Arrays.stream(rows).map(float[]::clone).toArray(float[][]::new))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Returns the rows of one batch, for a caller that does its own batching. */
  List<float[][]> rowsOnThisThread(List<Sequence> batch) {
    checkLengths(batch);
    return workers.run(batch, backend::run);
  }

  private void checkLengths(List<Sequence> sequences) {
    for (Sequence sequence : sequences) {
      if (sequence.length() > maxLength || sequence.length() == 0) {
        throw new IllegalArgumentException(
            "A sequence has %d tokens, outside 1 to %d".formatted(sequence.length(), maxLength));
      }
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
