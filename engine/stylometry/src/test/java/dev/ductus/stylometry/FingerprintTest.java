package dev.ductus.stylometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.Toolkit;
import dev.ductus.stylometry.profiles.ProfileFile;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private static final Toolkit KIT = Toolkit.load();
  private static final Document FIRST =
      Document.of("I don’t mind. However, it’s late—and we are tired.");
  private static final Document SECOND =
      Document.of("However, the colours faded. They didn’t last.");

  private static Fingerprint of(Author author) {
    return Fingerprint.of(author, KIT.analyzer());
  }

  @Test
  void countsHabits() {
    Fingerprint print = of(Author.of(FIRST, SECOND));
    assertThat(print.contractionRate()).hasValue(0.75);
    assertThat(print.sentenceLength()).hasValue(17 / 4.0);
    assertThat(print.counts(Trait.TYPING))
        .containsEntry("apostrophes=curly", 3.0)
        .containsEntry("dashes=em", 1.0)
        .containsEntry("spelling=british", 1.0);
    assertThat(print.counts(Trait.LEMMAS)).containsKey("fade").doesNotContainKey("the");
  }

  @Test
  void aStoredProfileAndMoreTextsEqualAllTheTexts() {
    String file = ProfileFile.write(of(Author.of(FIRST)).toProfile());
    Profile stored = ProfileFile.read("me.json", file);
    Fingerprint joined = of(Author.of(stored).plus(Author.of(SECOND)));
    for (Trait trait : Trait.values()) {
      assertThat(joined.counts(trait)).isEqualTo(of(Author.of(FIRST, SECOND)).counts(trait));
    }
  }

  @Test
  void theRatioFavoursTheAuthorsOwnWords() {
    Author author =
        Author.of(Document.of("However, it was late. However, we went on. ".repeat(30)));
    StyleRatio ratio = StyleRatio.of(of(author), Background.of(KIT));
    assertThat(ratio.score("However, she agreed.")).isGreaterThan(ratio.score("But she agreed."));
  }

  @Test
  void wordPairsPreferEnglishOrder() {
    Collocations pairs = Collocations.of(KIT);
    assertThat(pairs.logProbability("one of the best"))
        .isGreaterThan(pairs.logProbability("best the of one"));
  }
}
