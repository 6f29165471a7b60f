package dev.ductus.neural;

import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.neural.ExternalTensors.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Builds the graph of a decoder that writes a token at a time. Attention reads and extends a {@link
 * KeyValueCache}. Matrices have their adapter merged in, and go to the runtime as {@link
 * ExternalTensors}, which it lays out for its kernels once.
 */
class CachedDecoderOps extends OnnxOps {
  /** One layer's keys or values: the graph's input and output, which share their memory. */
  record Cached(String past, String present, int heads, int width) {}

  final ExternalTensors tensors = new ExternalTensors();
  private final List<Cached> cached = new ArrayList<>();

  CachedDecoderOps(OnnxGraph graph, SharedWeights shared, Adapter adapter) {
    super(graph, shared.base().with(adapter), shared, null);
  }

  final List<Cached> cached() {
    return List.copyOf(cached);
  }

  /** The table keeps its stored type, and only the rows that are read are widened. */
  @Override
  public final Value embedding(String table, Function<TokenBatch, TokenBatch.Indices> indices) {
    Weight weight = weights.get(table);
    Place place = tensors.reserve(table, OnnxGraph.typeOf(weight), weight.shape());
    tensors.onWrite(file -> place.put(file, 0, weight.bytes()));
    String rows = graph.node("Gather", table, input("rows of " + table, LIST, indices));
    return new Node(graph.cast(rows, OnnxGraph.FLOAT), weight.columns(), Sequence::length);
  }

  @Override
  public final Value linear(Value x, String name, @Nullable String bias) {
    boolean adapted = weights.find(name + Adapter.LORA_A).isPresent();
    Weight a = adapted ? checked(name + Adapter.LORA_A, x.width()) : null;
    Weight b = a == null ? null : checked(name + Adapter.LORA_B, a.rows());
    Value product = product(x, new MergedMatrix(name, checked(name, x.width()), a, b));
    return bias == null ? product : addBias(product, bias);
  }

  /** Returns {@code x} times the transposed matrix. */
  Value product(Value x, MergedMatrix matrix) {
    Place place =
        tensors.reserve(
            matrix.name() + " merged", OnnxGraph.FLOAT, matrix.outputs(), matrix.inputs());
    tensors.onWrite(
        file -> {
          IntFunction<float[]> rows = matrix.rows();
          for (int out = 0; out < matrix.outputs(); out++) {
            Weight row = Weight.of(rows.apply(out), matrix.inputs());
            place.put(file, 4L * out * matrix.inputs(), row.bytes());
          }
        });
    String product = graph.node("Gemm", Map.of("transB", 1), name(x), place.name());
    return like(x, product, matrix.outputs());
  }

  @Override
  Value causalAttention(Value query, Value key, Value value, int heads, int keyHeads) {
    int width = key.width() / keyHeads;
    List<String> pasts = List.of("keys " + cached.size(), "values " + cached.size());
    pasts.forEach(past -> graph.input(past, OnnxGraph.FLOAT, -1, keyHeads, -1, width));
    List<String> outputs = groupedAttention(query, key, value, heads, keyHeads, pasts);
    for (int i = 0; i < pasts.size(); i++) {
      graph.output(outputs.get(i + 1), OnnxGraph.FLOAT);
      cached.add(new Cached(pasts.get(i), outputs.get(i + 1), keyHeads, width));
    }
    return unpadded(outputs.get(0), query);
  }

  /** Laid-out weights take one kernel for any number of rows, so no spare row is needed. */
  @Override
  final String withSpareRow(String x) {
    return x;
  }
}
