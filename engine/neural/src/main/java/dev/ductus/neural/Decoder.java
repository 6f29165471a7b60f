package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import dev.ductus.models.tokens.Sequence;
import java.util.List;

/** A generator's native session, a step at a time. Searching and scoring need nothing else. */
interface Decoder extends SessionWorkers.Native {
  /**
   * A hypothesis to extend. At the first step it is empty, and has no parent or last piece.
   *
   * @param source the index of its source in the run
   * @param parent the index of the row that it extends in the step before
   * @param previous its last piece
   * @param wanted a piece whose probability is to be given whatever its rank
   */
  record Row(int source, int parent, int previous, int wanted) {}

  /** What may follow a row: the likeliest pieces first, with their log probabilities. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Next(int[] pieces, float[] logs, float wanted) {}

  /** The decoding of one batch of sources on one thread, which holds their caches. */
  interface Steps extends AutoCloseable {
    /** Extends each row by a position, and returns the {@code count} likeliest pieces for each. */
    List<Next> step(List<Row> rows, int count) throws OrtException;

    @Override
    void close();
  }

  /** Reads a batch of sources that {@link LengthBuckets} planned. */
  Steps start(List<Sequence> sources) throws OrtException;
}
