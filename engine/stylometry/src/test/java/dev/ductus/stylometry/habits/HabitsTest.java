package dev.ductus.stylometry.habits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HabitsTest {
  private static Habit habit(String id) {
    return Habits.all().stream().filter(habit -> habit.id().equals(id)).findFirst().orElseThrow();
  }

  private static int count(String text, String id) {
    return Habits.of(text).count(habit(id));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          i think I know, i'm sure # lower-case-i # 2
          He said "stop." # final-stop # 1
          well... # final-stop # 0
          well... # final-ellipsis # 1
          see you # no-final-mark # 1
          It’s Ann's # curly-apostrophe # 1
          It’s Ann's # straight-apostrophe # 1
          It’s Ann's # contraction # 1
          It’s Ann's # possessive # 1
          We do not know, and it is late # full-form # 2
          dont say thats it # missing-apostrophe # 2
          Prof. Lee left the U.K. today. We stayed. # sentence # 2
          gr8, see you 2day with the PS5 at 10am # digit-for-letters # 2
          I want 2 go # digit-for-letters # 2
          I have 2 cats # digit-for-letters # 0
          fine :) really:-( # emoticon # 2
          fine :) # colon # 0
          ok 🙂👍🏽 # emoji # 2
          Wait , what ? # space-before-mark # 2
          See https://example.org/a.b?c now # no-space-after-mark # 0
          Pay 1,000.50 now # comma # 0
          HOWEVER, however # word:however # 2
          """)
  void countsAHabit(String text, String id, int expected) {
    assertThat(count(text, id)).isEqualTo(expected);
  }

  @Test
  void detachedAccentsCountAsJoinedOnes() {
    assertThat(Habits.of("Zoe\u0308's cafe\u0301.")).isEqualTo(Habits.of("Zoë's café."));
  }

  @Test
  void tellsWrappedLinesFromParagraphs() {
    String text = "One line\nwraps.\n\nAnother ends.";
    assertThat(count(text, "line-break")).isEqualTo(2);
    assertThat(count(text, "wrapped-line")).isEqualTo(1);
    assertThat(count(text, "final-stop")).isEqualTo(2);
    assertThat(Habits.of("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(Habits.of(text));
  }

  @Test
  void countsWordsInAnyScript() {
    assertThat(Habits.of("καλή μέρα φίλε").words()).isEqualTo(3);
    assertThat(Habits.of(" \n")).isEqualTo(Habits.NONE);
  }

  @Test
  void takesAnyString() {
    String alphabet = "aI2 .,:;'’\"-)(D_\n\r@İ\u0301\u00A0\uD83D\uDE42";
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(i % 14, 0, alphabet.length()).forEach(at -> text.append(alphabet.charAt(at)));
      assertThat(Habits.of(text.toString()).words()).isBetween(0, text.length());
    }
  }

  @Test
  void addsCounts() {
    Habits sum = Habits.of("a, b").plus(Habits.of("c, d, e"));
    assertThat(sum.words()).isEqualTo(5);
    assertThat(sum.rate(habit("comma"))).isEqualTo(0.6);
  }

  @Test
  void contrastsByTheGStatistic() {
    List<Habits> here = List.of(Habits.of("x; y; z; w"), Habits.of("x y z w"));
    List<Habits> elsewhere = List.of(Habits.of("x y z w"), Habits.of("x y z w"));
    HabitContrast first = HabitContrast.between(here, elsewhere).get(0);
    assertThat(first.habit().id()).isEqualTo("semicolon");
    assertThat(first.here().share()).isEqualTo(0.5);
    assertThat(first.strength()).isCloseTo(Math.sqrt(2 * 3 * Math.log(2)), within(1e-9));
    assertThat(HabitContrast.between(elsewhere, here).get(0).strength()).isNegative();
    assertThat(HabitContrast.between(here, List.of())).isEmpty();
  }
}
