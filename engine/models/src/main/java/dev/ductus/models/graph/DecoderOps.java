package dev.ductus.models.graph;

import java.util.function.IntUnaryOperator;

/**
 * What a decoder needs of a back end beyond {@link Ops}. In training the rows are all the tokens of
 * the targets; in generation they are the newest token of each hypothesis, and the rest is cached.
 */
public interface DecoderOps {
  /** Returns a table's row for the token before each one that is to be predicted. */
  Value previous(String table);

  /**
   * Attends to each row's own position and those before it, unscaled.
   *
   * @param table a bias for each head, in the row that {@code row} gives for a key's position minus
   *     the query's
   */
  Value attendBack(Value query, Value key, Value value, String table, IntUnaryOperator row);

  /** Attends to the source through the keys and values that {@link T5#memory} has for a layer. */
  Value attendToSource(Value query, int layer);

  /** Returns the logits of the pieces. Training never changes their table. */
  Value pieces(Value x, String table);
}
