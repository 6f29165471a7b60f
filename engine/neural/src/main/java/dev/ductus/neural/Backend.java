package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import dev.ductus.neural.tokenizer.Sequence;
import java.util.List;

/** A native session behind a {@link Network}. Any number of threads may run it at once. */
interface Backend {
  /** Returns the tokens that suit one batch. A longer sequence goes alone. */
  int batchTokens();

  /** Returns the rows of output of each sequence in a batch that {@link Buckets} planned. */
  List<float[][]> run(List<Sequence> batch) throws OrtException;

  void close() throws OrtException;
}
