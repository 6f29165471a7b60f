package dev.ductus.neural;

import static dev.ductus.neural.OnnxGraph.MICROSOFT;

import dev.ductus.BadInputException;
import dev.ductus.models.graph.Activation;
import dev.ductus.models.graph.Ops;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.graph.RotaryPositions;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tensor.Weights;
import dev.ductus.models.tokens.Sequence;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The back end that runs: each operation adds nodes to an ONNX graph. */
class OnnxOps implements Ops {
  static final long[] LIST = {-1};
  private static final long[] GRID = {-1, -1};

  /**
   * A value, less a bias that is still to be added, since the next operation may do so for free.
   *
   * @param rows how many of its rows a sequence has
   */
  record Node(String partial, @Nullable String bias, int width, ToIntFunction<Sequence> rows)
      implements Value {
    Node(String name, int width, ToIntFunction<Sequence> rows) {
      this(name, null, width, rows);
    }
  }

  final OnnxGraph graph;
  final Weights weights;
  private final SharedWeights shared;
  private final @Nullable Int8Linear int8;
  private final Map<Integer, Value> states = new HashMap<>();
  private final Map<String, Function<TokenBatch, TokenBatch.Indices>> inputs =
      new LinkedHashMap<>();
  private int depth;

  OnnxOps(OnnxGraph graph, Weights weights, SharedWeights shared, @Nullable Int8Linear int8) {
    this.graph = graph;
    this.weights = weights;
    this.shared = shared;
    this.int8 = int8;
  }

  /** Returns how to make each of the graph's inputs from a batch. */
  Map<String, Function<TokenBatch, TokenBatch.Indices>> inputs() {
    return inputs;
  }

  final String input(String name, long[] shape, Function<TokenBatch, TokenBatch.Indices> indices) {
    if (inputs.putIfAbsent(name, indices) == null) {
      graph.input(name, OnnxGraph.INT32, shape);
    }
    return name;
  }

  /** Returns the name of a value in the graph. */
  String name(Value value) {
    Node node = (Node) value;
    return node.bias() == null ? node.partial() : graph.node("Add", node.partial(), node.bias());
  }

  static Node like(Value value, String name, int width) {
    return new Node(name, width, ((Node) value).rows());
  }

  private static Node like(Value value, String name) {
    return like(value, name, value.width());
  }

  final Weight checked(String name, int columns) {
    Weight weight = weights.get(name);
    if (weight.columns() != columns) {
      throw new BadInputException(
          "The tensor %s is %s, where the model needs %d columns".formatted(name, weight, columns));
    }
    return weight;
  }

  private String vector(String name, int size) {
    return graph.constant(name, checked(name, size));
  }

  private String matrix(String name, Weight weight) {
    return graph.real() == OnnxGraph.HALF
        ? graph.constant(name, weight)
        : graph.borrow(name, () -> shared.floats(name, weight));
  }

  @Override
  public Value state(int layers, Supplier<Value> compute) {
    Value state = states.get(layers);
    if (state == null) {
      depth++;
      state = compute.get();
      depth--;
      states.put(layers, state);
    }
    return state;
  }

  @Override
  public Value embedding(String table, Function<TokenBatch, TokenBatch.Indices> indices) {
    return rows(table, input("rows of " + table, LIST, indices));
  }

  Value rows(String table, String rows) {
    Weight weight = weights.get(table);
    return new Node(
        graph.node("Gather", matrix(table, weight), rows), weight.columns(), Sequence::length);
  }

  @Override
  public Value linear(Value x, String name, @Nullable String biasName) {
    Weight weight = checked(name, x.width());
    String bias = biasName == null ? null : vector(biasName, weight.rows());
    // Heads stay exact: they are a small part of the work, and their errors are not averaged away.
    Int8Linear bytes = depth > 0 ? int8 : null;
    String y =
        bytes != null
            ? bytes.product(name(x), name, weight)
            : product(name(x), matrix(name, weight), bias);
    if (weights.find(name + Adapter.LORA_A).isPresent()) {
      Weight a = checked(name + Adapter.LORA_A, x.width());
      Weight b = checked(name + Adapter.LORA_B, a.rows());
      String narrow = product(name(x), matrix(name + Adapter.LORA_A, a), null);
      y = product(narrow, matrix(name + Adapter.LORA_B, b), y);
    }
    return new Node(y, bytes != null ? bias : null, weight.rows(), ((Node) x).rows());
  }

  @Override
  public Value vocabulary(Value x, String table) {
    // Unlike other heads, this one is a large part of the work, so 8 bits cover it.
    depth++;
    Value logits = linear(x, table, null);
    depth--;
    return logits;
  }

  private String product(String x, String weight, @Nullable String addend) {
    Map<String, ?> transposed = Map.of("transB", 1);
    return addend == null
        ? graph.node("Gemm", transposed, x, weight)
        : graph.node("Gemm", transposed, x, weight, addend);
  }

  @Override
  public Value layerNorm(Value x, String name, float epsilon) {
    String weight = vector(name + ".weight", x.width());
    String bias = vector(name + ".bias", x.width());
    return like(
        x, graph.node("LayerNormalization", Map.of("epsilon", epsilon), name(x), weight, bias));
  }

  @Override
  public Value addNorm(Value x, Value residual, String name, float epsilon) {
    String weight = vector(name + ".weight", x.width());
    String bias = vector(name + ".bias", x.width());
    String op = MICROSOFT + "SkipLayerNormalization";
    Node node = (Node) x;
    String pending = node.bias() == null ? "" : node.bias();
    return like(
        x,
        graph.node(
            op, Map.of("epsilon", epsilon), node.partial(), name(residual), weight, bias, pending));
  }

  @Override
  public Value rmsNorm(Value x, String weight, float epsilon) {
    Map<String, ?> attributes = Map.of("epsilon", epsilon, "axis", -1, "stash_type", 1);
    int part = weights.get(weight).size();
    boolean whole = x.width() == part || x.width() % part != 0;
    String normed =
        graph.node(
            "SimplifiedLayerNormalization",
            attributes,
            whole ? name(x) : graph.reshape(name(x), -1, part),
            vector(weight, whole ? x.width() : part));
    return like(x, whole ? normed : graph.reshape(normed, -1, x.width()));
  }

  @Override
  public Value multiply(Value a, Value b) {
    return like(a, graph.node("Mul", name(a), name(b)));
  }

  @Override
  public Value scale(Value x, float factor) {
    return like(x, graph.node("Mul", name(x), graph.scalar(factor)));
  }

  @Override
  public Value add(Value a, Value b) {
    return like(a, graph.node("Add", name(a), name(b)));
  }

  @Override
  public Value addBias(Value x, String bias) {
    return like(x, graph.node("Add", name(x), vector(bias, x.width())));
  }

  @Override
  public Value activate(Value x, Activation activation) {
    String op =
        switch (activation) {
          case GELU -> MICROSOFT + "Gelu";
          case GELU_TANH -> MICROSOFT + "FastGelu";
          case RELU -> "Relu";
          case SILU -> MICROSOFT + "QuickGelu";
          case TANH -> "Tanh";
        };
    Map<String, ?> attributes = activation == Activation.SILU ? Map.of("alpha", 1f) : Map.of();
    Node node = (Node) x;
    String result =
        activation == Activation.GELU && node.bias() != null
            ? graph.node(MICROSOFT + "BiasGelu", node.partial(), node.bias())
            : graph.node(op, attributes, name(x));
    if (int8 != null && activation != Activation.TANH) {
      int8.rectified(result);
    }
    return like(x, result);
  }

  @Override
  public Value normalize(Value x) {
    String exact = graph.cast(name(x), OnnxGraph.FLOAT);
    return like(x, graph.cast(graph.node("LpNormalization", exact), graph.real()));
  }

  @Override
  public Value concat(List<Value> values) {
    String[] names = values.stream().map(this::name).toArray(String[]::new);
    int width = values.stream().mapToInt(Value::width).sum();
    return like(values.get(0), graph.node("Concat", Map.of("axis", 1), names), width);
  }

  @Override
  public Value part(Value x, int groups, int parts, int index) {
    String cut = graph.reshape(name(x), 0, groups, parts, -1);
    String kept = graph.node("Gather", Map.of("axis", 2), cut, graph.longs(index));
    return like(x, graph.reshape(kept, 0, -1), x.width() / parts);
  }

  private String padded(Value tokens) {
    return graph.node("Gather", name(tokens), input("padded", GRID, TokenBatch::padded));
  }

  /** Gathers straight into the layout that attention works in, which spares it a transpose. */
  private String byHead(Value tokens, int heads) {
    String rows =
        input("by head " + heads, new long[] {-1, heads, -1}, batch -> batch.padded(heads));
    return graph.node("Gather", graph.reshape(name(tokens), -1, tokens.width() / heads), rows);
  }

  private String mask() {
    return input("mask", GRID, TokenBatch::mask);
  }

  @Override
  public Value pool(Value tokens, Pooling pooling) {
    String pooled =
        switch (pooling) {
          case FIRST ->
              graph.node("Gather", name(tokens), input("firsts", LIST, TokenBatch::firsts));
          case MAX ->
              graph.node("ReduceMax", Map.of("axes", List.of(1), "keepdims", 0), padded(tokens));
          case MEAN -> {
            String mask = graph.cast(mask(), graph.real());
            String shares = graph.node("Div", mask, graph.node("ReduceSum", mask, graph.longs(1)));
            String mean = graph.node("MatMul", graph.reshape(shares, 0, 1, -1), padded(tokens));
            yield graph.reshape(mean, 0, -1);
          }
        };
    return new Node(withSpareRow(pooled), tokens.width(), sequence -> 1);
  }

  @Override
  public Value pick(Value tokens) {
    String picked = graph.node("Gather", name(tokens), input("picks", LIST, TokenBatch::picks));
    return new Node(withSpareRow(picked), tokens.width(), sequence -> sequence.picks().length);
  }

  /** A product with one row takes another kernel, which would round a lone text differently. */
  String withSpareRow(String x) {
    return graph.node("Pad", x, graph.longs(0, 0, 1, 0));
  }

  @Override
  public Value attention(
      Value query, Value key, Value value, int heads, float scale, @Nullable Value bias) {
    String grid =
        graph.node(
            MICROSOFT + "MultiHeadAttention",
            Map.of("num_heads", heads, "scale", scale),
            padded(query),
            byHead(key, heads),
            byHead(value, heads),
            "",
            mask(),
            bias == null ? "" : name(bias));
    return unpadded(grid, value);
  }

  /** Returns a grid's tokens, as rows like those of {@code like}. */
  final Value unpadded(String grid, Value like) {
    String flat = graph.reshape(grid, -1, like.width());
    return like(like, graph.node("Gather", flat, input("unpadded", LIST, TokenBatch::unpadded)));
  }

  @Override
  public Value rotate(Value x, RotaryPositions rotary) {
    String positions = input("positions", LIST, batch -> batch.positions(0));
    String frequencies =
        graph.constant(rotary.toString(), Weight.of(rotary.frequencies(), rotary.width() / 2));
    // Each row has its own line in the tables of cosines and sines.
    String angles =
        graph.node("Mul", graph.reshape(graph.cast(positions, graph.real()), -1, 1), frequencies);
    String turned =
        graph.node(
            MICROSOFT + "RotaryEmbedding",
            graph.reshape(name(x), 1, -1, x.width()),
            graph.longs(0),
            graph.node("Cos", angles),
            graph.node("Sin", angles));
    return like(x, graph.reshape(turned, -1, x.width()));
  }

  @Override
  public Value causalAttention(Value query, Value key, Value value, int heads) {
    return causalAttention(query, key, value, heads, heads * key.width() / query.width());
  }

  Value causalAttention(Value query, Value key, Value value, int heads, int keyHeads) {
    return unpadded(
        groupedAttention(query, key, value, heads, keyHeads, List.of("", "")).get(0), query);
  }

  /** Returns the grid of results, and the keys and values with their {@code pasts} before them. */
  final List<String> groupedAttention(
      Value query, Value key, Value value, int heads, int keyHeads, List<String> pasts) {
    return graph.nodeOf(
        3,
        MICROSOFT + "GroupQueryAttention",
        Map.of("num_heads", heads, "kv_num_heads", keyHeads),
        padded(query),
        padded(key),
        padded(value),
        pasts.get(0),
        pasts.get(1),
        input("lasts", LIST, TokenBatch::lasts),
        input("extent", new long[0], TokenBatch::extent));
  }

  @Override
  public Value distanceBias(Value byDistance) {
    String grid =
        graph.node("Gather", name(byDistance), input("grid", GRID, TokenBatch::distanceGrid));
    return like(
        byDistance, graph.node("Unsqueeze", graph.transpose(grid, 2, 0, 1), graph.longs(0)));
  }

  @Override
  public Value disentangledBias(
      Value query, Value key, Value distanceKey, Value distanceQuery, int heads, float scale) {
    String sum =
        graph.node(
            "Add",
            contentByDistance(query, distanceKey, heads, true),
            contentByDistance(key, distanceQuery, heads, false));
    return like(query, graph.node("Mul", sum, graph.scalar(scale)), heads);
  }

  private String contentByDistance(Value content, Value distance, int heads, boolean byQuery) {
    String left = graph.transpose(graph.reshape(padded(content), 0, 0, heads, -1), 0, 2, 1, 3);
    String right = graph.transpose(graph.reshape(name(distance), 0, heads, -1), 1, 2, 0);
    String scores = graph.reshape(graph.node("MatMul", left, right), 0, 0, -1);
    String places = input("grid " + byQuery, GRID, batch -> batch.distanceGrid(byQuery));
    return graph.node("Gather", Map.of("axis", 2), scores, places);
  }
}
