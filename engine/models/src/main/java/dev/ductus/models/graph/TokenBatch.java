package dev.ductus.models.graph;

import dev.ductus.models.tokens.Sequence;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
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
  private final int width;

  /** For each sequence, the row of each of its tokens. */
  private final int[][] rows;

  /** For each sequence, the first row that no earlier one has. */
  private final int[] starts;

  /** For each sequence, how many tokens came before it. */
  private final int[] pasts;

  /** Lays out one or more sequences, in a grid as wide as the longest. */
  public TokenBatch(List<Sequence> sequences) {
    this(sequences, longest(sequences));
  }

  /** Lays out one or more sequences, in a grid of this width. */
  public TokenBatch(List<Sequence> sequences, int width) {
    this(sequences, width, false, new int[sequences.size()]);
  }

  private TokenBatch(List<Sequence> sequences, int width, boolean merge, int[] pasts) {
    if (sequences.isEmpty() || longest(sequences) > width) {
      throw new IllegalArgumentException("A batch needs a sequence, and room for each");
    }
    this.sequences = List.copyOf(sequences);
    this.width = width;
    this.pasts = pasts;
    this.rows = new int[sequences.size()][];
    this.starts = new int[sequences.size() + 1];
    Map<Long, Integer> children = new HashMap<>();
    for (int s = 0; s < rows.length; s++) {
      int[] ids = sequences.get(s).ids();
      rows[s] = new int[ids.length];
      int next = starts[s];
      for (int i = 0; i < ids.length; i++) {
        long parent = i == 0 ? -1 : rows[s][i - 1];
        Integer known = merge ? children.putIfAbsent((parent << 32) | ids[i], next) : null;
        rows[s][i] = known == null ? next++ : known;
      }
      starts[s + 1] = next;
    }
  }

  /**
   * Lays out sequences so that those that begin alike share their first rows. That is right only
   * for a model in which no token sees a later one.
   */
  public static TokenBatch sharingPrefixes(List<Sequence> sequences) {
    return new TokenBatch(sequences, even(longest(sequences)), true, new int[sequences.size()]);
  }

  /**
   * Rounds a width up. Attention takes queries in even blocks, and a last block of one would take
   * another kernel, which rounds differently.
   */
  public static int even(int width) {
    return width + width % 2;
  }

  /** Lays out the next token of each of some sequences, whose {@code pasts} tokens are cached. */
  public static TokenBatch continuing(int[] ids, int[] pasts) {
    List<Sequence> newest = Arrays.stream(ids).mapToObj(id -> Sequence.of(id).picking(0)).toList();
    return new TokenBatch(newest, 1, false, pasts.clone());
  }

  /** Lays out the rest of one sequence, whose first {@code past} tokens are cached. */
  public static TokenBatch after(int past, Sequence rest) {
    return new TokenBatch(List.of(rest), rest.length(), false, new int[] {past});
  }

  private static int longest(List<Sequence> sequences) {
    return sequences.stream().mapToInt(Sequence::length).max().orElse(0);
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
    return byRow(s -> Arrays.stream(sequences.get(s).ids()));
  }

  /** Returns the id before each token's, and {@code start} for a sequence's first. */
  public Indices previous(int start) {
    return byRow(s -> IntStream.concat(IntStream.of(start), Arrays.stream(sequences.get(s).ids())));
  }

  /** Returns each token's segment, or 0 where the model has no more than {@code known} segments. */
  public Indices types(int known) {
    return byRow(s -> Arrays.stream(sequences.get(s).types()).map(t -> t < known ? t : 0));
  }

  /** Returns each token's position, counted from {@code first}. */
  public Indices positions(int first) {
    return byRow(s -> IntStream.range(0, width).map(i -> first + pasts[s] + i));
  }

  /** Returns the position of each sequence's last token. */
  public Indices lasts() {
    return list(each().map(s -> pasts[s] + rows[s].length - 1));
  }

  /** Returns, as a scalar, the width of the grid plus the most tokens that came before it. */
  public Indices extent() {
    return new Indices(new int[] {Arrays.stream(pasts).max().orElse(0) + width});
  }

  /** Returns the grid of rows. A line is filled up with its first, which leaves a maximum alone. */
  public Indices padded() {
    return grid(sequences.size(), (s, i) -> rows[s][i < rows[s].length ? i : 0]);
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
    return byRow(s -> IntStream.range(s * width, (s + 1) * width));
  }

  /** Returns each sequence's first row. */
  public Indices firsts() {
    return list(each().map(s -> rows[s][0]));
  }

  /** Returns the rows of the picked positions. */
  public Indices picks() {
    return list(each().flatMap(s -> Arrays.stream(sequences.get(s).picks()).map(i -> rows[s][i])));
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

  /** Takes a number for each token of each sequence, and keeps one for each row. */
  private Indices byRow(IntFunction<IntStream> byToken) {
    return list(
        each()
            .flatMap(
                s ->
                    byToken
                        .apply(s)
                        .limit(rows[s].length)
                        .skip(rows[s].length - (starts[s + 1] - starts[s]))));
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
