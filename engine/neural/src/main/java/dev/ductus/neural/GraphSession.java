package dev.ductus.neural;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A graph that was built here, loaded, with the weights that it reads in place. */
final class GraphSession {
  private final OrtSession session;
  private final Map<String, OnnxTensor> weights = new HashMap<>();

  GraphSession(NativeRuntime runtime, byte[] graph, Map<String, OnnxGraph.Borrowed> borrowed)
      throws OrtException {
    OrtEnvironment environment = runtime.environment();
    try (OrtSession.SessionOptions options = runtime.options()) {
      // The graph is fused already, and a rewrite could make results depend on the batch.
      options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.NO_OPT);
      session = environment.createSession(graph, options);
    }
    for (Map.Entry<String, OnnxGraph.Borrowed> entry : borrowed.entrySet()) {
      OnnxGraph.Borrowed data = entry.getValue();
      OnnxJavaType type = data.type() == OnnxGraph.FLOAT ? OnnxJavaType.FLOAT : OnnxJavaType.INT8;
      weights.put(
          entry.getKey(), OnnxTensor.createTensor(environment, data.bytes(), data.shape(), type));
    }
  }

  OrtSession.Result run(Map<String, OnnxTensor> inputs) throws OrtException {
    Map<String, OnnxTensor> all = new HashMap<>(weights);
    all.putAll(inputs);
    return session.run(all);
  }

  /** Returns a result's first output as the rows of its last dimension. */
  static float[][] rows(OrtSession.Result result) {
    OnnxTensor tensor = (OnnxTensor) result.get(0);
    long[] shape = tensor.getInfo().getShape();
    int width = (int) shape[shape.length - 1];
    FloatBuffer values = tensor.getFloatBuffer();
    float[][] rows = new float[values.remaining() / width][width];
    Arrays.stream(rows).forEach(values::get);
    return rows;
  }

  void close() throws OrtException {
    session.close();
    OnnxValue.close(weights);
  }
}
