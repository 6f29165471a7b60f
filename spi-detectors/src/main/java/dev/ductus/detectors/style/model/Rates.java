package dev.ductus.detectors.style.model;

import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;

/** A window's surface features: its length, then vocabulary counts, then habits, as rates. */
public final class Rates {
  /** The features that give the window's length, which is no habit. */
  static final int LENGTHS = 2;

  /** How many features there are. */
  static final int SIZE = LENGTHS + Vocabulary.COUNTS + Habits.all().size();

  /** How many come before the single function words. */
  static final int BROAD =
      SIZE
          - (int) Habits.all().stream().filter(h -> h.group() == Habit.Group.FUNCTION_WORD).count();

  private Rates() {}

  /** Returns a window's features, given its habits. */
  public static float[] of(String window, Habits habits, Vocabulary vocabulary) {
    float[] rates = new float[SIZE];
    double length = Math.log(Math.max(1, habits.words()));
    rates[0] = (float) length;
    rates[1] = (float) (length * length / 8);
    int at = LENGTHS;
    for (int[] counts : new int[][] {vocabulary.count(window), habits.counts()}) {
      for (int count : counts) {
        // The root evens out the noise of counts, and the ten words damp very short texts.
        rates[at++] = (float) Math.sqrt(count * 50.0 / (habits.words() + 10));
      }
    }
    return rates;
  }
}
