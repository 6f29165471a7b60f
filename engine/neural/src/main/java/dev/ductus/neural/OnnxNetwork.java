package dev.ductus.neural;

import dev.ductus.models.Network;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Batches sequences by length, about {@code batchTokens} at a time, over several threads. */
record OnnxNetwork(SessionWorkers<Backend> workers, int batchTokens, int maxLength)
    implements Network {
  @Override
  public List<float[][]> rows(List<Sequence> sequences) {
    checkLengths(sequences);
    List<Sequence> distinct = sequences.stream().distinct().toList();
    Iterator<float[][]> computed =
        workers.map(distinct, Sequence::length, batchTokens, workers.session::run).iterator();
    Map<Sequence, float[][]> seen = new HashMap<>();
    List<float[][]> outputs = new ArrayList<>();
    for (Sequence sequence : sequences) {
      // A repeated sequence is computed once, but callers may change what they get.
      outputs.add(
          seen.compute(
              sequence,
              (key, rows) ->
                  rows == null
                      ? computed.next()
                      : Arrays.stream(rows).map(float[]::clone).toArray(float[][]::new)));
    }
    return outputs;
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
