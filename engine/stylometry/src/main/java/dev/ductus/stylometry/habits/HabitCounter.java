package dev.ductus.stylometry.habits;

/** The counts while a text is being read. */
final class HabitCounter {
  private final int[] counts = new int[HabitInventory.ALL.size()];

  void add(Habit habit) {
    counts[habit.index()]++;
  }

  void add(TypingHabit habit) {
    counts[habit.index()]++;
  }

  void addIf(boolean shown, TypingHabit habit) {
    if (shown) {
      add(habit);
    }
  }

  Habits finish(int words) {
    return new Habits(counts, words);
  }
}
