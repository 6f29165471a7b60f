package dev.ductus.stylometry.habits;

import dev.ductus.spi.Cancellation;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often a text shows each {@link Habit}. Immutable; the counts of two texts add up. */
public final class Habits {
  /** Rises whenever the same text would be counted differently. Store it beside any counts. */
  public static final int VERSION = 1;

  /** The counts of no text. */
  public static final Habits NONE = new Habits(new int[HabitInventory.ALL.size()], 0);

  private final int[] counts;
  private final int words;

  Habits(int[] counts, int words) {
    this.counts = counts;
    this.words = words;
  }

  /** Counts the habits of a text, in time proportional to its length. Any string will do. */
  public static Habits of(String text) {
    Cancellation.check();
    return new HabitScanner(Normalizer.normalize(text, Normalizer.Form.NFC)).scan();
  }

  /** Returns every habit that is counted, in the order of their indices. */
  public static List<Habit> all() {
    return HabitInventory.ALL;
  }

  /** Returns the number of words and numerals. */
  public int words() {
    return words;
  }

  /** Returns how often the habit occurs. */
  public int count(Habit habit) {
    return counts[habit.index()];
  }

  /** Returns the habit's count divided by the number of words, or by 1 if there are none. */
  public double rate(Habit habit) {
    return (double) count(habit) / Math.max(1, words);
  }

  /** Returns a copy of all counts, in the order of {@link #all()}. */
  public int[] counts() {
    return counts.clone();
  }

  /** Returns the counts of both texts together. */
  public Habits plus(Habits other) {
    int[] sum = new int[counts.length];
    Arrays.setAll(sum, i -> Math.addExact(counts[i], other.counts[i]));
    return new Habits(sum, Math.addExact(words, other.words));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Habits that
        && words == that.words
        && Arrays.equals(counts, that.counts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(counts);
  }

  @Override
  public String toString() {
    return "Habits[" + words + " words]";
  }
}
