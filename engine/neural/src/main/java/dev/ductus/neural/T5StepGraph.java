package dev.ductus.neural;

import static dev.ductus.neural.OnnxGraph.INT32;
import static dev.ductus.neural.OnnxGraph.MICROSOFT;

import dev.ductus.models.graph.DecoderOps;
import dev.ductus.models.graph.T5;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The ONNX graph of one step of a decoder, with a row for each hypothesis. Its outputs are the
 * likeliest pieces, their log probabilities, that of one wanted piece, and then the new caches.
 */
final class T5StepGraph implements DecoderOps {
  /** Each row's last piece. */
  static final String PREVIOUS = "previous";

  /** Each row's row in the step before. */
  static final String PARENTS = "parents";

  /** The row of the table of biases for each position so far. */
  static final String DISTANCES = "distances";

  /** The sources' keys and values, cut into heads. */
  static final String MEMORY = "memory";

  /** By row, head and source position, the place in the memory of the first layer's key. */
  static final String PLACES = "places";

  /** By row and source position, 1 for a token and 0 for padding. */
  static final String MASK = "mask";

  static final String WANTED = "wanted";
  static final String COUNT = "count";
  static final String CACHE = "cache ";
  static final int FIRST_CACHE = 3;

  private final OnnxGraph graph;
  private final OnnxOps ops;
  private final T5 model;
  private final List<String> caches = new ArrayList<>();
  private IntUnaryOperator distanceRow = distance -> 0;

  T5StepGraph(OnnxGraph graph, OnnxOps ops, T5 model) {
    this.graph = graph;
    this.ops = ops;
    this.model = model;
  }

  byte[] build() {
    List.of(PREVIOUS, PARENTS, DISTANCES, COUNT).forEach(name -> graph.input(name, INT32, -1));
    graph.input(MEMORY, OnnxGraph.FLOAT, -1, model.headWidth());
    graph.input(PLACES, INT32, -1, model.heads(), -1);
    graph.input(MASK, INT32, -1, -1);
    graph.input(WANTED, INT32, -1, 1);
    String logs = graph.node("LogSoftmax", ops.name(model.decode(ops, this)));
    List<String> top = graph.nodeOf(2, "TopK", Map.of(), logs, graph.cast(COUNT, OnnxGraph.INT64));
    graph.output(graph.cast(top.get(1), INT32), INT32);
    graph.output(top.get(0), OnnxGraph.FLOAT);
    graph.output(graph.node("GatherElements", Map.of("axis", 1), logs, WANTED), OnnxGraph.FLOAT);
    caches.forEach(cache -> graph.output(cache, OnnxGraph.FLOAT));
    return graph.finish();
  }

  /** Returns the row of the table of biases for a key's position minus the query's. */
  IntUnaryOperator distanceRow() {
    return distanceRow;
  }

  @Override
  public Value previous(String table) {
    return ops.rows(table, PREVIOUS);
  }

  @Override
  public Value attendBack(Value query, Value key, Value value, String table, IntUnaryOperator row) {
    distanceRow = row;
    String byHead = graph.transpose(ops.name(ops.rows(table, DISTANCES)), 1, 0);
    String bias = graph.reshape(byHead, 1, model.heads(), 1, -1);
    return attend(query, cached(key), cached(value), "", bias);
  }

  private String cached(Value newest) {
    long[] shape = {-1, model.heads(), -1, model.headWidth()};
    String past = graph.input(CACHE + caches.size(), OnnxGraph.FLOAT, shape);
    String all =
        graph.node(
            "Concat",
            Map.of("axis", 2),
            graph.node("Gather", past, PARENTS),
            graph.reshape(ops.name(newest), 0, model.heads(), 1, -1));
    caches.add(all);
    return all;
  }

  @Override
  public Value attendToSource(Value query, int layer) {
    return attend(query, memory(2 * layer), memory(2 * layer + 1), MASK, "");
  }

  private String memory(int index) {
    String first = graph.cast(PLACES, OnnxGraph.INT64);
    return graph.node(
        "Gather", MEMORY, graph.node("Add", first, graph.longs((long) index * model.heads())));
  }

  private Value attend(Value query, String keys, String values, String mask, String bias) {
    String context =
        graph.node(
            MICROSOFT + "MultiHeadAttention",
            Map.of("num_heads", model.heads(), "scale", 1f),
            graph.reshape(ops.name(query), 0, 1, -1),
            keys,
            values,
            "",
            mask,
            bias);
    return new OnnxOps.Node(graph.reshape(context, 0, -1), query.width(), Sequence::length);
  }

  @Override
  public Value pieces(Value x, String table) {
    // As a state, so that int8 covers it: this one product is two fifths of a step.
    return ops.state(Integer.MAX_VALUE, () -> ops.linear(x, table, null));
  }
}
