package dev.ductus.training;

import dev.ductus.models.graph.Activation;
import dev.ductus.models.graph.Ops;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.graph.RotaryPositions;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bytedeco.pytorch.DoubleOptional;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptional;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;
import org.jspecify.annotations.Nullable;

/** The back end that trains: one batch's pass, with each operation computed at once. */
final class TorchOps implements Ops {
  private static final int HEAD = -1;

  record Matrix(Tensor tensor) implements Value {
    @Override
    public int width() {
      return (int) tensor.size(-1);
    }
  }

  private record Rotation(Tensor cosines, Tensor sines) {}

  private final Map<RotaryPositions, Rotation> rotations = new HashMap<>();
  private final Parameters parameters;
  private final BaseTensors base;
  private final StateCache cache;
  private final Tuning tuning;
  private final TokenBatch batch;
  private final boolean training;
  private final Map<Integer, Value> states = new HashMap<>();
  private final Tensor padded;
  private final Tensor unpadded;
  private final Tensor mask;

  /** The hidden state that is being computed, if any. */
  private int stage = HEAD;

  TorchOps(
      Parameters parameters,
      BaseTensors base,
      StateCache cache,
      Tuning tuning,
      TokenBatch batch,
      boolean training) {
    this.parameters = parameters;
    this.base = base;
    this.cache = cache;
    this.tuning = tuning;
    this.batch = batch;
    this.training = training;
    this.padded = longs(batch.padded());
    this.unpadded = longs(batch.unpadded());
    this.mask = longs(batch.mask()).to(ScalarType.Float);
  }

  static Tensor tensor(Value value) {
    return ((Matrix) value).tensor();
  }

  private Tensor longs(TokenBatch.Indices indices) {
    return parameters.torch().longs(indices);
  }

  private boolean frozen() {
    return stage != HEAD && stage <= tuning.frozenLayers();
  }

  private Tensor weight(String name) {
    return base.get(name, stage == HEAD || (!frozen() && tuning.rank() == 0));
  }

  @Override
  public Value state(int layers, Supplier<Value> compute) {
    Value state = states.get(layers);
    if (state == null) {
      int outer = stage;
      boolean outerFrozen = frozen();
      stage = layers;
      // Only a state that something trainable reads is worth keeping, and embeddings are cheap.
      state =
          frozen() && !outerFrozen && layers > 0
              ? new Matrix(cache.get(layers, batch, () -> tensor(compute.get())))
              : compute.get();
      stage = outer;
      states.put(layers, state);
    }
    return state;
  }

  @Override
  public Value embedding(String table, Function<TokenBatch, TokenBatch.Indices> indices) {
    // A table of distances serves every layer, so it is frozen whenever the embeddings are.
    Tensor rows = base.get(table, tuning.frozenLayers() < 0 && tuning.rank() == 0);
    return new Matrix(rows.index_select(0, longs(indices.apply(batch))));
  }

  @Override
  public Value linear(Value x, String name, @Nullable String bias) {
    Tensor weight = weight(name);
    Tensor y =
        bias == null
            ? torch.linear(tensor(x), weight)
            : torch.linear(tensor(x), weight, new TensorOptional(weight(bias)));
    if (stage != HEAD && !frozen() && tuning.rank() > 0) {
      Tensor a = parameters.random(name + Adapter.LORA_A, tuning.rank(), x.width());
      Tensor b = parameters.zeros(name + Adapter.LORA_B, (int) weight.size(0), tuning.rank());
      y = y.addmm(torch.linear(tensor(x), a.type_as(y)), b.type_as(y).t());
    }
    return new Matrix(y);
  }

  @Override
  public Value linear(Value x, String name, int outputs) {
    if (!base.has(name + ".weight", outputs, x.width())) {
      parameters.random(name + ".weight", outputs, x.width());
      parameters.zeros(name + ".bias", outputs);
    }
    return linear(x, name);
  }

  @Override
  public Value vocabulary(Value x, String table) {
    return new Matrix(torch.linear(tensor(x), base.get(table, false)));
  }

  @Override
  public Value layerNorm(Value x, String name, float epsilon) {
    TensorOptional weight = new TensorOptional(weight(name + ".weight"));
    TensorOptional bias = new TensorOptional(weight(name + ".bias"));
    return new Matrix(
        torch.layer_norm(tensor(x), new long[] {x.width()}, weight, bias, epsilon, true));
  }

  @Override
  public Value rmsNorm(Value x, String weight, float epsilon) {
    Tensor gains = weight(weight);
    Tensor parts = tensor(x).reshape(-1, gains.size(0)).to(ScalarType.Float);
    Tensor mean = parts.square().sum(1).div(new Scalar(gains.size(0)));
    Tensor factor = mean.add(new Scalar(epsilon)).rsqrt().unsqueeze(1);
    return new Matrix(parts.mul(factor).type_as(gains).mul(gains).reshape(-1, x.width()));
  }

  @Override
  public Value multiply(Value a, Value b) {
    return new Matrix(tensor(a).mul(tensor(b)));
  }

  @Override
  public Value scale(Value x, float factor) {
    return new Matrix(tensor(x).mul(new Scalar(factor)));
  }

  @Override
  public Value add(Value a, Value b) {
    return new Matrix(tensor(a).add(tensor(b)));
  }

  @Override
  public Value addBias(Value x, String bias) {
    return new Matrix(tensor(x).add(weight(bias)));
  }

  @Override
  public Value activate(Value x, Activation activation) {
    return new Matrix(
        switch (activation) {
          case GELU -> torch.gelu(tensor(x));
          case GELU_TANH -> torch.gelu(tensor(x), "tanh");
          case RELU -> tensor(x).relu();
          case SILU -> torch.silu(tensor(x));
          case TANH -> tensor(x).tanh();
        });
  }

  @Override
  public Value dropout(Value x, double rate) {
    return training && !frozen() ? new Matrix(torch.dropout(tensor(x), rate, true)) : x;
  }

  @Override
  public Value normalize(Value x) {
    Tensor squares = tensor(x).square().sum(1).clamp_min(new Scalar(1e-24));
    return new Matrix(tensor(x).mul(squares.rsqrt().unsqueeze(1)));
  }

  @Override
  public Value concat(List<Value> values) {
    Tensor[] tensors = values.stream().map(TorchOps::tensor).toArray(Tensor[]::new);
    return new Matrix(torch.cat(new TensorVector(tensors), 1));
  }

  @Override
  public Value part(Value x, int groups, int parts, int index) {
    long rows = tensor(x).size(0);
    return new Matrix(
        tensor(x).reshape(rows, groups, parts, -1).select(2, index).reshape(rows, -1));
  }

  /** Returns sequences by positions by columns. */
  private Tensor grid(Value tokens) {
    Tensor rows = tensor(tokens).index_select(0, padded.reshape(-1));
    return rows.reshape(padded.size(0), padded.size(1), -1);
  }

  /** Returns sequences by heads by positions by each head's columns. */
  private Tensor heads(Value tokens, int heads) {
    return grid(tokens).reshape(padded.size(0), padded.size(1), heads, -1).transpose(1, 2);
  }

  @Override
  public Value pool(Value tokens, Pooling pooling) {
    return new Matrix(
        switch (pooling) {
          case FIRST -> tensor(tokens).index_select(0, longs(batch.firsts()));
          case MAX -> grid(tokens).amax(new long[] {1}, false);
          case MEAN -> mask.div(mask.sum(1).unsqueeze(1)).unsqueeze(1).bmm(grid(tokens)).squeeze(1);
        });
  }

  @Override
  public Value pick(Value tokens) {
    return new Matrix(tensor(tokens).index_select(0, longs(batch.picks())));
  }

  @Override
  public Value attention(
      Value query, Value key, Value value, int heads, float scale, @Nullable Value bias) {
    return attention(query, this, key, value, heads, scale, bias);
  }

  /** Attends to keys and values that belong to the sequences of {@code other}. */
  Value attention(
      Value query,
      TorchOps other,
      Value key,
      Value value,
      int heads,
      float scale,
      @Nullable Value bias) {
    Tensor penalty = other.mask.log().unsqueeze(1).unsqueeze(1);
    Tensor context =
        torch.scaled_dot_product_attention(
            heads(query, heads),
            other.heads(key, heads),
            other.heads(value, heads),
            new TensorOptional(bias == null ? penalty : penalty.add(tensor(bias))),
            0,
            false,
            new DoubleOptional(scale),
            false);
    return new Matrix(context.transpose(1, 2).reshape(-1, value.width()).index_select(0, unpadded));
  }

  @Override
  public Value rotate(Value x, RotaryPositions rotary) {
    long rows = tensor(x).size(0);
    int half = rotary.width() / 2;
    Rotation by =
        rotations.computeIfAbsent(
            rotary,
            unused -> {
              float[] values = rotary.angles(batch.positions(0).values());
              Tensor angles = parameters.torch().floats(values, rows, 1, 1, half);
              Tensor signs = parameters.torch().floats(new float[] {-1, 1}, 2, 1);
              return new Rotation(
                  angles.cos().type_as(tensor(x)), angles.sin().mul(signs).type_as(tensor(x)));
            });
    Tensor pairs = tensor(x).reshape(rows, -1, 2, half);
    return new Matrix(pairs.mul(by.cosines()).addcmul(pairs.flip(2), by.sines()).reshape(rows, -1));
  }

  @Override
  public Value causalAttention(Value query, Value key, Value value, int heads) {
    int keyHeads = heads * key.width() / query.width();
    // In single precision, since libtorch's bfloat16 kernel for a processor is far slower.
    Tensor context =
        torch.scaled_dot_product_attention(
            heads(query, heads).to(ScalarType.Float),
            heads(key, keyHeads).to(ScalarType.Float),
            heads(value, keyHeads).to(ScalarType.Float),
            new TensorOptional(),
            0,
            true,
            new DoubleOptional(),
            true);
    Tensor rows = context.transpose(1, 2).reshape(-1, query.width()).index_select(0, unpadded);
    return new Matrix(rows.type_as(tensor(query)));
  }

  @Override
  public Value distanceBias(Value byDistance) {
    Tensor grid = torch.embedding(tensor(byDistance), longs(batch.distanceGrid()));
    return new Matrix(grid.permute(2, 0, 1).unsqueeze(0));
  }

  @Override
  public Value disentangledBias(
      Value query, Value key, Value distanceKey, Value distanceQuery, int heads, float scale) {
    return new Matrix(
        contentByDistance(query, distanceKey, heads, true)
            .add(contentByDistance(key, distanceQuery, heads, false))
            .mul(new Scalar(scale)));
  }

  private Tensor contentByDistance(Value content, Value distance, int heads, boolean byQuery) {
    Tensor right = tensor(distance).reshape(tensor(distance).size(0), heads, -1).permute(1, 2, 0);
    Tensor scores = heads(content, heads).matmul(right).reshape(padded.size(0), heads, -1);
    return scores
        .index_select(2, longs(batch.distanceGrid(byQuery).values()))
        .reshape(padded.size(0), heads, padded.size(1), padded.size(1));
  }

  private Tensor longs(int[] values) {
    return parameters.torch().longs(values);
  }
}
