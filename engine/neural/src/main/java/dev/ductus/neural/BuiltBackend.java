package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs the graph that a blueprint describes. */
final class BuiltBackend implements Backend {

  private final NativeRuntime runtime;
  private final GraphSession session;
  private final Map<String, Function<TokenBatch, TokenBatch.Indices>> inputs;
  private final OnnxOps.Node output;

  BuiltBackend(
      NativeRuntime runtime,
      Blueprint blueprint,
      Adapter adapter,
      SharedWeights shared,
      Precision precision)
      throws OrtException {
    boolean half = precision == Precision.HALF || (precision == Precision.INT8 && runtime.cuda());
    OnnxGraph graph = new OnnxGraph(half, runtime.cuda());
    // A network of its own is faster with a private, repacked copy. Adapters share one instead.
    Int8Linear int8 =
        precision == Precision.INT8 && !half
            ? new Int8Linear(graph, adapter.baseSha256().isEmpty() ? null : shared)
            : null;
    OnnxOps ops = new OnnxOps(graph, shared.base().with(adapter), shared, int8);
    this.runtime = runtime;
    this.output = (OnnxOps.Node) blueprint.build(ops);
    this.inputs = ops.inputs();
    this.session = new GraphSession(runtime, graph.finish(ops.name(output)), graph.borrowed());
  }

  @Override
  public List<float[][]> run(List<Sequence> sequences) throws OrtException {
    Sequence first = sequences.get(0);
    // A product with one row takes another kernel, which would round a lone token differently.
    boolean oneRow = sequences.size() == 1 && first.length() == 1;
    TokenBatch batch =
        new TokenBatch(
            oneRow ? List.of(first, first) : sequences, LengthBuckets.padded(first.length()));
    Map<String, OnnxTensor> feed = new HashMap<>();
    try {
      runtime.feed(inputs, batch, feed);
      try (OrtSession.Result result = session.run(feed)) {
        float[][] rows = GraphSession.rows(result);
        List<float[][]> outputs = new ArrayList<>();
        int from = 0;
        for (Sequence sequence : sequences) {
          int to = from + output.rows().applyAsInt(sequence);
          outputs.add(Arrays.copyOfRange(rows, from, to));
          from = to;
        }
        return outputs;
      }
    } finally {
      OnnxValue.close(feed);
    }
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }
}
