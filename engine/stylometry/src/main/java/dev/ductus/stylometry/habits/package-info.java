/**
 * Counts of the surface habits that a reader can check by eye: punctuation, spacing, case, spelling
 * and function words.
 *
 * <pre>{@code
 * Habits habits = Habits.of("i dont know...");
 * for (Habit habit : Habits.all()) {
 *   if (habits.count(habit) > 0) {
 *     System.out.println(habit.name() + ": " + habits.count(habit));
 *   }
 * }
 * }</pre>
 *
 * <p>{@link dev.ductus.stylometry.habits.HabitContrast} names the habits that set some texts apart
 * from others. Counting takes one pass and needs no model. The word lists are English.
 */
@NullMarked
package dev.ductus.stylometry.habits;

import org.jspecify.annotations.NullMarked;
