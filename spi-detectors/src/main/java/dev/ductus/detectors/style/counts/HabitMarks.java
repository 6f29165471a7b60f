package dev.ductus.detectors.style.counts;

import dev.ductus.Document;
import dev.ductus.detectors.style.Clustering.Group;
import dev.ductus.detectors.style.Clustering.Mark;
import dev.ductus.detectors.style.Clustering.Use;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.HabitContrast;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Names the habits that set each group of texts apart from the rest. */
public final class HabitMarks {
  private static final int MOST_MARKS = 6;

  /** About p = 0.003, so that of some 400 habits about one passes by chance. */
  private static final double LEAST_STRENGTH = 3;

  private HabitMarks() {}

  /**
   * Describes groups. In texts that are declared in another language than English, only marks and
   * spacing are habits.
   *
   * @param typography whether what an editor sets may be named
   */
  public static List<Group> describe(
      List<Document> texts, List<List<Integer>> groups, boolean typography) {
    boolean english =
        texts.stream()
            .flatMap(text -> text.language().stream())
            .allMatch(language -> language.getLanguage().equals(Locale.ENGLISH.getLanguage()));
    Predicate<Habit.Group> named =
        sort ->
            sort == Habit.Group.TYPOGRAPHY
                ? typography
                : english || sort == Habit.Group.PUNCTUATION;
    List<Habits> habits = texts.stream().map(text -> Habits.of(text.text())).toList();
    List<Group> described = new ArrayList<>();
    for (List<Integer> members : groups) {
      Set<Integer> inside = new HashSet<>(members);
      List<Habits> here = members.stream().map(habits::get).toList();
      List<Habits> elsewhere =
          IntStream.range(0, texts.size())
              .filter(i -> !inside.contains(i))
              .mapToObj(habits::get)
              .toList();
      described.add(new Group(members, marks(here, elsewhere, named)));
    }
    return described;
  }

  private static List<Mark> marks(
      List<Habits> here, List<Habits> elsewhere, Predicate<Habit.Group> named) {
    return HabitContrast.between(here, elsewhere).stream()
        .filter(contrast -> named.test(contrast.habit().group()))
        .filter(contrast -> Math.abs(contrast.strength()) >= LEAST_STRENGTH)
        .filter(HabitMarks::isPlainToSee)
        .limit(MOST_MARKS)
        .map(
            c ->
                new Mark(
                    c.habit().id(),
                    c.habit().name(),
                    use(c.here()),
                    use(c.elsewhere()),
                    c.strength()))
        .toList();
  }

  private static Use use(HabitContrast.Use use) {
    return new Use(use.perThousandWords(), use.share());
  }

  /** In much text a tiny difference is significant, and one long text can skew a group's rate. */
  private static boolean isPlainToSee(HabitContrast contrast) {
    HabitContrast.Use more = contrast.strength() > 0 ? contrast.here() : contrast.elsewhere();
    HabitContrast.Use less = contrast.strength() > 0 ? contrast.elsewhere() : contrast.here();
    double factor = contrast.habit().group() == Habit.Group.SHAPE ? 2 : 1.5;
    return more.perThousandWords() >= factor * less.perThousandWords()
        && more.share() >= Math.max(0.2, less.share());
  }
}
