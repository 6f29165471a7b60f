package dev.ductus.detectors.changes.model;

import java.util.ArrayList;
import java.util.List;

/** The habits and vectors of some text, as sums, so that blocks add and subtract. Immutable. */
public final class Block {
  private static final int SKETCH = 512;

  final int[] counts;
  final int words;

  /** For each view, the sum of the pieces' vectors. */
  final float[][] sums;

  private Block(int[] counts, int words, float[][] sums) {
    this.counts = counts;
    this.words = words;
    this.sums = sums;
  }

  /** Returns the block of one piece of text, with its vector from each encoder. */
  static Block of(Reading text, Rarity rarity, List<float[]> encoded) {
    List<float[]> views = new ArrayList<>();
    for (int[] set : List.of(text.stems, text.grams, text.turns)) {
      views.add(rarity.sketch(set, SKETCH));
    }
    encoded.forEach(vector -> views.add(vector.clone()));
    for (float[] view : views) {
      double square = Band.dot(view, view);
      for (int i = 0; square > 0 && i < view.length; i++) {
        view[i] *= (float) Math.sqrt(text.words() / square);
      }
    }
    return new Block(text.habits.counts(), text.words(), views.toArray(float[][]::new));
  }

  /** Returns the sum of one or more blocks. */
  public static Block sum(List<Block> blocks) {
    return blocks.stream().reduce(Block::plus).orElseThrow();
  }

  /** Returns the number of words. */
  public int words() {
    return words;
  }

  /** Returns how often the habit with this index occurs. */
  public int count(int habit) {
    return counts[habit];
  }

  /** Returns the block of both texts. */
  public Block plus(Block other) {
    return plus(other, 1);
  }

  Block minus(Block other) {
    return plus(other, -1);
  }

  private Block plus(Block other, int sign) {
    int[] both = counts.clone();
    for (int i = 0; i < both.length; i++) {
      both[i] += sign * other.counts[i];
    }
    float[][] vectors = new float[sums.length][];
    for (int view = 0; view < sums.length; view++) {
      vectors[view] = sums[view].clone();
      for (int i = 0; i < vectors[view].length; i++) {
        vectors[view][i] += sign * other.sums[view][i];
      }
    }
    return new Block(both, words + sign * other.words, vectors);
  }
}
