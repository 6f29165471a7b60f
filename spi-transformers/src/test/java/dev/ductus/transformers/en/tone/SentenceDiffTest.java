package dev.ductus.transformers.en.tone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SentenceDiffTest {
  private static String settle(Document typed, String draft) {
    return new SourceSentence(typed, new Span(0, typed.text().length())).settle(draft, false);
  }

  @Test
  void aLowerCaseDraftKeepsTheWritersCapitalsAndSpacing() {
    assertThat(settle(Document.of("Damn,  O’Neil  isn’t in NYC"), "o'neil isn't in nyc"))
        .isEqualTo("O’Neil  isn’t in NYC");
    assertThat(settle(Document.of("it was n't bad ."), "it wasn't good."))
        .isEqualTo("it was n't good .");
  }

  @Test
  void whatAModelCannotWriteOrMayNotTouchStays() {
    assertThat(settle(Document.of("A bad day 🙂 in 東京"), "a good day <unk> in <unk>"))
        .isEqualTo("A good day 🙂 in 東京");
    assertThat(settle(Document.of("bad data is bad").protect("bad data"), "good data is good"))
        .isEqualTo("bad data is good");
  }

  @Test
  void aPlaceholderOutlivesItsDraft() {
    String typed = "[NAME 2] didn't ring [CONTACT] today";
    String draft = "[name 2] did not ring the contact today";
    assertThat(SentenceDiff.apply(typed, SentenceDiff.between(typed, draft, true)))
        .isEqualTo("[NAME 2] did not ring [CONTACT] today");
  }

  @Test
  void anExactDiffRebuildsItsDraft() {
    List<String> pieces = List.of(" a", " b", " A", " don't", ",", ".", " 🙂", " (", ")");
    Random random = new Random(0);
    for (int i = 0; i < 2000; i++) {
      String source =
          random
              .ints(6, 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining())
              .strip();
      String draft =
          random
              .ints(i % 8, 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining())
              .strip();
      assertThat(SentenceDiff.apply(source, SentenceDiff.between(source, draft, true)))
          .isEqualTo(draft);
    }
  }

  @Test
  void aDraftsSoundSubstitutionsAreMadeWithoutItsOtherChanges() {
    String source = "Yesterday the board of the firm purchased for its staff a violet car.";
    String draft = "the board of the firm bought for its staff a blue car.";
    assertThat(SentenceDiff.substitutions(source, draft, part -> !part.text().equals("blue")))
        .isEqualTo("Yesterday the board of the firm bought for its staff a violet car.");
  }

  @Test
  void changesThatAreAWordApartAreMadeTogether() {
    assertThat(
            SentenceDiff.substitutions(
                "They are all passed.", "They do all get passed.", p -> true))
        .isEqualTo("They do all get passed.");
  }
}
