package dev.ductus.transformers.en.tone;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypoCorrectorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "We asked, but they was sold out.|We asked, but they were sold out.",
        "Priya and I was going.|Priya and I were going.",
        "Me and my aunt is here.|Me and my aunt are here.",
        "We wasn't told.|We weren't told.",
        "You is late, so you has to wait.|You are late, so you have to wait.",
        "They doesn't care.|They don't care.",
        "I think she don't know.|I think she doesn't know.",
        "It do not matter.|It does not matter."
      })
  void anAuxiliaryAgreesWithItsPronoun(String typed, String mended) {
    assertThat(TypoCorrector.agreement(typed)).isEqualTo(mended);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The gift for you was lost.",
        "I saw Tom and I was glad.",
        "Yes and I was late.",
        "One of you is wrong.",
        "Everyone but you was there.",
        "Those who saw it don't care.",
        "You and he don't agree.",
        "The pronoun they is plural.",
        "They washed up."
      })
  void aPronounThatIsNotTheWholeSubjectIsLeft(String sentence) {
    assertThat(TypoCorrector.agreement(sentence)).isEqualTo(sentence);
  }
}
