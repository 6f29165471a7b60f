package dev.ductus.language.en.tone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.language.en.Morphology;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class SubstitutionTableTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static List<String> offers(String text, String... lines) {
    return new SubstitutionTable(List.of(lines), Morphology.of(KIT))
        .find(text, SubstitutionTable.Side.LEFT).stream()
            .map(site -> site.span().of(text) + ">" + site.options().get(0))
            .toList();
  }

  @Test
  void wordingsOfAnyLengthAreFoundAsWholeWordsAndTheLongestWins() {
    assertThat(
            offers(
                "U said a lot, a lot more, in a lottery u",
                "u > you",
                "a lot > much",
                "a lot more > far more"))
        .containsExactly("U>you", "a lot>much", "a lot more>far more", "u>you");
  }

  @Test
  void aMarkMayOpenAWordingOrItsContext() {
    assertThat(offers("Fine, but no. But yes", ", but > ; however,", "[.] {but > yet}"))
        .containsExactly(", but>; however,", "But>yet");
  }

  @Test
  void aParticipleIsToldFromAPastTense() {
    assertThat(offers("She provided it, and has also provided more", "~provide > ~give"))
        .containsExactly("provided>gave", "provided>given");
  }
}
