package dev.ductus.models.graph;

import dev.ductus.models.tokens.Sequence;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Sequences that are computed together, as the index tensors that back ends need. Tokens lie end to
 * end, so that the dense layers waste nothing on padding. Only attention and pooling see a padded
 * grid, with a line for each sequence.
 */
public final class TokenBatch {
  /** A tensor of whole numbers in row-major order. Its arrays must not be changed. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Indices(int[] values, long... shape) {}

  private final List<Sequence> sequences;
  private final int[] starts;
  private final int width;

  /** Lays out one or more sequences, in a grid as wide as the longest. */
  public TokenBatch(List<Sequence> sequences) {
    this(sequences, sequences.stream().mapToInt(Sequence::length).max().orElse(0));
  }

  /** Lays out one or more sequences, in a grid of this width. */
  public TokenBatch(List<Sequence> sequences, int width) {
    if (sequences.isEmpty() || sequences.stream().anyMatch(s -> s.length() > width)) {
      throw new IllegalArgumentException("A batch needs a sequence, and room for each");
    }
    this.sequences = List.copyOf(sequences);
    this.starts = new int[sequences.size() + 1];
    for (int i = 0; i < sequences.size(); i++) {
      starts[i + 1] = starts[i] + sequences.get(i).length();
    }
    this.width = width;
  }

  /** Returns the sequences. */
  public List<Sequence> sequences() {
    return sequences;
  }

  /** Returns the row of a sequence's first token, or for one past the last, the number of rows. */
  public int start(int sequence) {
    return starts[sequence];
  }

  /** Returns each token's id. */
  public Indices ids() {
    return list(sequences.stream().flatMapToInt(s -> Arrays.stream(s.ids())));
  }

  /** Returns the id before each token's, and {@code start} for a sequence's first. */
  public Indices previous(int start) {
    return list(
        sequences.stream()
            .flatMapToInt(
                s ->
                    IntStream.concat(
                        IntStream.of(start), Arrays.stream(s.ids(), 0, s.length() - 1))));
  }

  /** Returns each token's segment, or 0 where the model has no more than {@code known} segments. */
  public Indices types(int known) {
    return list(
        sequences.stream().flatMapToInt(s -> Arrays.stream(s.types())).map(t -> t < known ? t : 0));
  }

  /** Returns each token's position, counted from {@code first}. */
  public Indices positions(int first) {
    return list(sequences.stream().flatMapToInt(s -> IntStream.range(first, first + s.length())));
  }

  /** Returns the grid of rows. A line is filled up with its first, which leaves a maximum alone. */
  public Indices padded() {
    return grid(sequences.size(), (s, i) -> starts[s] + (i < sequences.get(s).length() ? i : 0));
  }

  /** Returns {@link #padded} by sequence, head and position, with each row cut into its heads. */
  public Indices padded(int heads) {
    int[] rows = padded().values();
    int[] values = new int[rows.length * heads];
    Arrays.setAll(
        values, i -> rows[i / (heads * width) * width + i % width] * heads + i / width % heads);
    return new Indices(values, sequences.size(), heads, width);
  }

  /** Returns the grid with 1 for a token and 0 for padding. */
  public Indices mask() {
    return grid(sequences.size(), (s, i) -> i < sequences.get(s).length() ? 1 : 0);
  }

  /** Returns each token's place in the flattened grid. */
  public Indices unpadded() {
    return list(
        each().flatMap(s -> IntStream.range(0, sequences.get(s).length()).map(i -> s * width + i)));
  }

  /** Returns each sequence's first row. */
  public Indices firsts() {
    return list(each().map(s -> starts[s]));
  }

  /** Returns the rows of the picked positions. */
  public Indices picks() {
    return list(
        each().flatMap(s -> Arrays.stream(sequences.get(s).picks()).map(i -> starts[s] + i)));
  }

  /** Maps each possible key position minus query position, in ascending order. */
  public Indices distances(IntUnaryOperator map) {
    return list(IntStream.range(1 - width, width).map(map));
  }

  /** Returns, for each query and key, the place of their distance in {@link #distances}. */
  public Indices distanceGrid() {
    return grid(width, (query, key) -> key - query + width - 1);
  }

  /** Returns the same as a place in a flattened matrix with a row for each query, or each key. */
  public Indices distanceGrid(boolean byQuery) {
    return grid(
        width, (query, key) -> (byQuery ? query : key) * (2 * width - 1) + key - query + width - 1);
  }

  private IntStream each() {
    return IntStream.range(0, sequences.size());
  }

  private static Indices list(IntStream stream) {
    int[] values = stream.toArray();
    return new Indices(values, values.length);
  }

  private Indices grid(int lines, IntBinaryOperator cell) {
    int[] values = new int[lines * width];
    Arrays.setAll(values, i -> cell.applyAsInt(i / width, i % width));
    return new Indices(values, lines, width);
  }
}
