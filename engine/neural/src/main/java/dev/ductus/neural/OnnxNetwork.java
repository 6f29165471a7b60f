package dev.ductus.neural;

import dev.ductus.models.Network;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Batches sequences by length, and spreads the batches over threads. */
record OnnxNetwork(Workers<Backend> workers, int maxLength) implements Network {
  @Override
  public List<float[][]> rows(List<Sequence> sequences) {
    checkLengths(sequences);
    Backend backend = workers.session;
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
    return workers.run(batch, workers.session::run);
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
