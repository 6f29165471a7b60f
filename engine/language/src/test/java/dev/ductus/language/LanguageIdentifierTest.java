package dev.ductus.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Toolkit;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageIdentifierTest {
  private static final LanguageIdentifier IDENTIFIER = LanguageIdentifier.of(Toolkit.load());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en|We left early, and the road was still empty when the sun came up over the hills.",
        "fr|Nous sommes partis tôt, et la route était encore déserte quand le soleil s'est levé.",
        "de|Wir sind früh aufgebrochen, und die Straße war noch leer, als die Sonne aufging.",
        "it|Siamo partiti presto, e la strada era ancora vuota quando il sole è sorto sulle"
            + " colline.",
        "ru|Мы выехали рано, и дорога была ещё пустой, когда солнце поднялось над холмами.",
        "ja|私たちは朝早く出発しました。太陽が丘の上に昇ったとき、道にはまだ誰もいませんでした。"
      })
  void namesTheLanguage(String tag, String text) {
    assertThat(IDENTIFIER.identify(Document.of(text))).contains(Locale.forLanguageTag(tag));
  }

  @Test
  void aPhraseHasNoLanguageUnlessOneIsDeclared() {
    assertThat(IDENTIFIER.identify(Document.of("ok, merci"))).isEmpty();
    assertThat(IDENTIFIER.identify(Document.of("ok, merci").withLanguage(Locale.CANADA_FRENCH)))
        .contains(Locale.FRENCH);
  }

  @Test
  void wordsFollowTheLanguage() {
    assertThat(Words.of("L’eau d'ici", Locale.FRENCH)).containsExactly("l'", "eau", "d'", "ici");
    assertThat(Words.of("Don’t go", Locale.ENGLISH)).containsExactly("don't", "go");
    assertThat(Words.of("ไปมา", Locale.ROOT)).hasSize(4);
  }
}
