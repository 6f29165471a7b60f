package dev.ductus.stylometry.habits;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Every habit, and the words that count towards each. */
final class HabitInventory {
  static final ImmutableList<Habit> ALL;

  static final ImmutableListMultimap<String, Habit> BY_WORD;

  static {
    List<Habit> all = new ArrayList<>();
    for (TypingHabit typing : TypingHabit.values()) {
      all.add(typing.habit());
    }
    ImmutableListMultimap.Builder<String, Habit> byWord = ImmutableListMultimap.builder();
    for (String entry : entries()) {
      List<String> fields = Splitter.on('|').trimResults().splitToList(entry);
      List<String> words = Splitter.onPattern("\\s+").splitToList(fields.get(2));
      if (fields.get(0).equals("word")) {
        for (String word : words) {
          String name = "the word \"" + (word.equals("i") ? "I" : word) + '"';
          Habit habit = new Habit(all.size(), "word:" + word, name, Habit.Group.FUNCTION_WORD);
          all.add(habit);
          byWord.put(word, habit);
        }
      } else {
        Habit habit = new Habit(all.size(), fields.get(0), fields.get(1), Habit.Group.WORD_CLASS);
        all.add(habit);
        words.forEach(word -> byWord.put(word, habit));
      }
    }
    ALL = ImmutableList.copyOf(all);

    BY_WORD = byWord.build();
  }

  private HabitInventory() {}

  private static List<String> entries() {
    try {
      String file =
          Resources.toString(Resources.getResource(HabitInventory.class, "words.txt"), UTF_8);
      return Splitter.onPattern("\\R{2,}")
          .trimResults()
          .splitToStream(file)
          .filter(entry -> !entry.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
