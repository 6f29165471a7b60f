package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import dev.ductus.models.tokens.Sequence;
import java.util.List;

/** A native session behind an {@link OnnxNetwork}. */
interface Backend extends SessionWorkers.Native {

  /** Returns the rows of output of each sequence in a batch that {@link LengthBuckets} planned. */
  List<float[][]> run(List<Sequence> batch) throws OrtException;
}
