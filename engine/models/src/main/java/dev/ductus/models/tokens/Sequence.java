package dev.ductus.models.tokens;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One input to a model: token ids with the markers in place, and perhaps some picked positions. It
 * is immutable, and equal to another with the same contents.
 */
public final class Sequence {
  private final int[] ids;
  private final int[] types;
  private final int[] picks;
  private final int textStart;

  /** Takes arrays that the caller will not change. */
  public Sequence(int[] ids, int[] types, int[] picks, int textStart) {
    this.ids = ids;
    this.types = types;
    this.picks = picks;
    this.textStart = textStart;
  }

  /** Returns one segment of ids that the caller will not change, with none picked. */
  public static Sequence of(int... ids) {
    return new Sequence(ids, new int[ids.length], new int[0], 0);
  }

  /** Returns the number of tokens, markers included. */
  public int length() {
    return ids.length;
  }

  /** Returns a copy of the ids. */
  public int[] ids() {
    return ids.clone();
  }

  /** Returns a copy of the segment numbers, which tell a pair's sides apart. */
  public int[] types() {
    return types.clone();
  }

  /** Returns a copy of the picked positions. */
  public int[] picks() {
    return picks.clone();
  }

  /** Returns the position of the text's first token, which follows the opening marker. */
  public int textStart() {
    return textStart;
  }

  /** Returns this sequence with one id replaced, such as by the mask's. */
  public Sequence with(int position, int id) {
    int[] changed = ids.clone();
    changed[position] = id;
    return new Sequence(changed, types, picks, textStart);
  }

  /** Returns this sequence with the positions at which a network that picks gives its outputs. */
  public Sequence picking(int... positions) {
    for (int position : positions) {
      Objects.checkIndex(position, ids.length);
    }
    return new Sequence(ids, types, positions.clone(), textStart);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sequence that
        && Arrays.equals(ids, that.ids)
        && Arrays.equals(types, that.types)
        && Arrays.equals(picks, that.picks);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(ids) + Arrays.hashCode(picks);
  }

  @Override
  public String toString() {
    return "Sequence[" + ids.length + " tokens]";
  }
}
