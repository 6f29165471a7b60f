package dev.ductus.stylometry.habits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One habit in two sets of texts. It describes them and is no test of authorship: among hundreds of
 * habits, a few differ by chance.
 *
 * @param habit the habit
 * @param here its use in the texts of interest
 * @param elsewhere its use in the others
 * @param strength the square root of the G statistic of the two rates, which reads like a z-score;
 *     positive if the habit is commoner here
 */
public record HabitContrast(Habit habit, Use here, Use elsewhere, double strength) {
  /**
   * How much some texts use a habit.
   *
   * @param count its occurrences
   * @param words the words in those texts
   * @param share the share of the texts that show it at least once, from 0 to 1
   */
  public record Use(long count, long words, double share) {
    /** Returns the occurrences in a thousand words. */
    public double perThousandWords() {
      return 1000.0 * count / Math.max(1, words);
    }

    private static Use of(Habit habit, List<Habits> texts) {
      long count = 0;
      long words = 0;
      int showing = 0;
      for (Habits text : texts) {
        count += text.count(habit);
        words += text.words();
        showing += text.count(habit) > 0 ? 1 : 0;
      }
      return new Use(count, words, (double) showing / Math.max(1, texts.size()));
    }
  }

  /**
   * Returns every habit whose rate differs, the greatest difference in either direction first.
   * There are none if either side has no words.
   */
  public static List<HabitContrast> between(List<Habits> here, List<Habits> elsewhere) {
    List<HabitContrast> contrasts = new ArrayList<>();
    for (Habit habit : Habits.all()) {
      Use mine = Use.of(habit, here);
      Use theirs = Use.of(habit, elsewhere);
      double direction = Math.signum(mine.perThousandWords() - theirs.perThousandWords());
      if (mine.words() > 0 && theirs.words() > 0 && direction != 0) {
        double pooled = (double) (mine.count() + theirs.count()) / (mine.words() + theirs.words());
        double g = 2 * (surprise(mine, pooled) + surprise(theirs, pooled));
        contrasts.add(
            new HabitContrast(habit, mine, theirs, direction * Math.sqrt(Math.max(0, g))));
      }
    }
    contrasts.sort(Comparator.comparingDouble(contrast -> -Math.abs(contrast.strength())));
    return List.copyOf(contrasts);
  }

  private static double surprise(Use use, double rate) {
    return use.count() == 0 ? 0 : use.count() * Math.log(use.count() / (rate * use.words()));
  }
}
