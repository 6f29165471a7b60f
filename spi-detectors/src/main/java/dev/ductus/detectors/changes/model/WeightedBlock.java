package dev.ductus.detectors.changes.model;

import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habits;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** A block of prose whose features are weighted by their rarity. It is immutable. */
public final class WeightedBlock {
  /** How many values {@link #levels} has. */
  static final int LEVELS = 4;

  final Habits habits;
  final int words;

  /**
   * Measures of the block as a whole: repetition, and the rarity of its wording in three channels.
   */
  final double[] levels;

  private final List<int[]> sets;
  private final float[][] weights = new float[BlockReading.CHANNELS][];
  private final double[] squares = new double[BlockReading.CHANNELS];

  /** Weights each feature by the logarithm of one over the share of texts that have it. */
  WeightedBlock(BlockReading reading, IntToDoubleFunction rarity) {
    Cancellation.check();
    habits = reading.habits;
    words = Math.max(1, habits.words());
    sets = reading.sets;
    double[] means = new double[BlockReading.CHANNELS];
    for (int channel = 0; channel < BlockReading.CHANNELS; channel++) {
      int[] set = sets.get(channel);
      weights[channel] = new float[set.length];
      for (int i = 0; i < set.length; i++) {
        float weight = (float) rarity.applyAsDouble(set[i]);
        weights[channel][i] = weight;
        squares[channel] += weight * weight;
        means[channel] += weight / set.length;
      }
    }
    levels =
        new double[] {
          reading.repetition,
          means[BlockReading.CHARACTERS],
          means[BlockReading.TOKEN_PAIRS],
          means[BlockReading.CHANNELS - 1]
        };
  }

  /** Weights a block by a stored table. */
  public static WeightedBlock of(BlockReading reading, IdfTable rarity) {
    return new WeightedBlock(reading, feature -> rarity.of(feature) / 2.0);
  }

  /** Returns the number of words, which is at least 1. */
  public int words() {
    return words;
  }

  double square(int channel) {
    return squares[channel];
  }

  /**
   * Returns what a dot product is divided by, for this block's part. It grows faster than a norm,
   * since a cosine rises with the length of the texts.
   */
  double mass(int channel) {
    return Math.sqrt(squares[channel]) * Math.pow(words / 100.0, 0.25);
  }

  double dot(WeightedBlock other, int channel) {
    int[] a = sets.get(channel);
    int[] b = other.sets.get(channel);
    double sum = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      int left = a[i];
      int right = b[j];
      if (left == right) {
        sum += weights[channel][i] * other.weights[channel][j];
      }
      i += left <= right ? 1 : 0;
      j += left >= right ? 1 : 0;
    }
    return sum;
  }
}
