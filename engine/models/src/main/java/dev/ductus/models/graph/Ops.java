package dev.ductus.models.graph;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a back end can do. Strings name the tensors of the model or its adapter. */
public interface Ops {
  /**
   * Returns the hidden state after {@code layers} layers, computing it at most once. A trainer uses
   * this boundary to freeze layers and cache their output.
   */
  Value state(int layers, Supplier<Value> compute);

  /** Returns the rows of a table that {@code indices} gives for the batch. */
  Value embedding(String table, Function<TokenBatch, TokenBatch.Indices> indices);

  /** Returns {@code x} times the transposed weight, with its LoRA factors if any, plus the bias. */
  Value linear(Value x, String weight, @Nullable String bias);

  /** Applies {@code name.weight} and {@code name.bias}. */
  default Value linear(Value x, String name) {
    return linear(x, name + ".weight", name + ".bias");
  }

  /** Applies a linear layer that a trainer creates, if the model has none of this name and size. */
  default Value linear(Value x, String name, int outputs) {
    return linear(x, name);
  }

  /** Returns the logits of the pieces. Training never changes their table. */
  Value vocabulary(Value x, String table);

  /** Standardises each row, then applies {@code name.weight} and {@code name.bias}. */
  Value layerNorm(Value x, String name, float epsilon);

  /** Returns the layer norm of a sum. */
  default Value addNorm(Value x, Value residual, String name, float epsilon) {
    return layerNorm(add(x, residual), name, epsilon);
  }

  /**
   * Divides each row by its root mean square, and multiplies it by a stored vector. A row that is
   * several times as wide as the vector is treated a part at a time.
   */
  Value rmsNorm(Value x, String weight, float epsilon);

  /** Multiplies two values of one shape, number by number. */
  Value multiply(Value a, Value b);

  /** Multiplies each number by a constant. */
  Value scale(Value x, float factor);

  /** Adds two values of one shape. */
  Value add(Value a, Value b);

  /** Adds a stored vector to each row. */
  Value addBias(Value x, String bias);

  /** Applies a function to each number. */
  Value activate(Value x, Activation activation);

  /** Zeroes a share of the numbers in training, and otherwise does nothing. */
  default Value dropout(Value x, double rate) {
    return x;
  }

  /** Scales each row to unit length. */
  Value normalize(Value x);

  /** Joins values with the same rows side by side. */
  Value concat(List<Value> values);

  /** Cuts each row into {@code groups}, each of those into {@code parts}, and keeps one part. */
  Value part(Value x, int groups, int parts, int index);

  /** Returns one row for each sequence. */
  Value pool(Value tokens, Pooling pooling);

  /** Returns the rows of each sequence's picked positions, so that a head skips the others. */
  Value pick(Value tokens);

  /**
   * Attends within each sequence.
   *
   * @param scale what the products of queries and keys are multiplied by
   * @param bias what is added to them after that, from {@link #distanceBias} or {@link
   *     #disentangledBias}
   */
  Value attention(
      Value query, Value key, Value value, int heads, float scale, @Nullable Value bias);

  /** Turns each head's pairs of columns by an angle that grows with the token's position. */
  Value rotate(Value x, RotaryPositions rotary);

  /**
   * Attends to each token's own position and those before it, scaled by the root of a head's width.
   * Where the keys are narrower than the queries, each of their heads serves a group of queries.
   */
  Value causalAttention(Value query, Value key, Value value, int heads);

  /** Returns a table's row for each distance from a query to a key, chosen by {@code row}. */
  default Value byDistance(String table, IntUnaryOperator row) {
    return embedding(table, batch -> batch.distances(row));
  }

  /** Makes an attention bias of a {@link #byDistance} value that has a column for each head. */
  Value distanceBias(Value byDistance);

  /** Makes DeBERTa's attention bias: queries times keys by distance, plus the reverse, scaled. */
  Value disentangledBias(
      Value query, Value key, Value distanceKey, Value distanceQuery, int heads, float scale);
}
