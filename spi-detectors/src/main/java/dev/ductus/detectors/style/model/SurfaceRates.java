package dev.ductus.detectors.style.model;

import com.google.common.primitives.Ints;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;

/**
 * A window's surface features. In order: its length; whether each broad habit shows at all, since
 * one curly apostrophe says as much as five; the broad habits' rates; the function words' rates.
 */
public final class SurfaceRates {
  private static final int LENGTHS = 2;
  private static final int COUNTS = WordFrequencies.COUNTS + Habits.all().size();
  private static final int FUNCTION_WORDS =
      (int) Habits.all().stream().filter(h -> h.group() == Habit.Group.FUNCTION_WORD).count();

  /** Where the rates begin. */
  static final int FIRST_RATE = LENGTHS + COUNTS - FUNCTION_WORDS;

  /** How many features there are. */
  static final int SIZE = FIRST_RATE + COUNTS;

  /** How many come before the function words. */
  static final int BROAD = SIZE - FUNCTION_WORDS;

  private SurfaceRates() {}

  /** Returns a window's features, given its habits. */
  public static float[] of(String window, Habits habits, WordFrequencies vocabulary) {
    float[] rates = new float[SIZE];
    double length = Math.log(Math.max(1, habits.words()));
    rates[0] = (float) length;
    rates[1] = (float) (length * length / 8);
    int[] counts = Ints.concat(vocabulary.count(window), habits.counts());
    for (int i = 0; i < COUNTS - FUNCTION_WORDS; i++) {
      rates[LENGTHS + i] = Math.min(1, counts[i]);
    }
    for (int i = 0; i < COUNTS; i++) {
      // The root evens out the noise of counts, and the ten words damp very short texts.
      rates[FIRST_RATE + i] = (float) Math.sqrt(counts[i] * 50.0 / (habits.words() + 10));
    }
    return rates;
  }
}
