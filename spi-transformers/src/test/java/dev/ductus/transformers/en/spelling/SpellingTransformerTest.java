package dev.ductus.transformers.en.spelling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTransformerTest {
  private static final Pipeline SPELLING =
      Pipeline.of(Toolkit.load(Settings.defaults().withClassic(true)).transformer("spelling"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It definately occured twice.            | It definitely occurred twice.
          Wait untill tommorow to recieve it.     | Wait until tomorrow to receive it.
          Unfortunatly, the arguement is wierd.   | Unfortunately, the argument is weird.
          It is truely neccessary, I beleive.     | It is truly necessary, I believe.
          Seperate them, and keep them seperate.  | Separate them, and keep them separate.
          They definatly can't accomodate us.     | They definitely can't accommodate us.
          It is basicly a staffing problem.   | It is basically a staffing problem.
          """)
  void correctsWhatIsCertain(String typed, String right) {
    assertThat(SPELLING.apply(Document.of(typed)).text()).isEqualTo(right);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Cristian and Stephan met Mr Carefull. I told cristian and priya raman about it.",
        "The colour of the programme was analysed, and we travelled, focussed, to the centre.",
        "The color of the catalog was analyzed, and we traveled to the center.",
        "The linter flagged the repo, and the miliary rash was actioned with a dosette.",
        "He wrote \"it is definately safe\" and ran `recieve --all` on example.org/seperate.",
        "The cor-\nporation was told.",
        "We ate thw cake."
      })
  void leavesNamesTermsRegionalSpellingsQuotationsAndDoubt(String text) {
    assertThat(SPELLING.apply(Document.of(text)).text()).isEqualTo(text);
  }
}
