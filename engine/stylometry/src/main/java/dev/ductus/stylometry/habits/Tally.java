package dev.ductus.stylometry.habits;

/** The counts while a text is being read. */
final class Tally {
  private final int[] counts = new int[Inventory.ALL.size()];

  void add(Habit habit) {
    counts[habit.index()]++;
  }

  void add(Typing habit) {
    counts[habit.index()]++;
  }

  void addIf(boolean shown, Typing habit) {
    if (shown) {
      add(habit);
    }
  }

  Habits finish(int words) {
    return new Habits(counts, words);
  }
}
