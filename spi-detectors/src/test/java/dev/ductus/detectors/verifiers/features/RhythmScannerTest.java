package dev.ductus.detectors.verifiers.features;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RhythmScannerTest {
  private static WritingSample sample(String text) {
    return WritingSample.of(List.of(Document.of(text)), new Tokenization(Locale.ENGLISH, false));
  }

  private static FeatureCounts rhythm(String text) {
    return sample(text).counts(FeatureFamily.RHYTHM);
  }

  @Test
  void theTopicPlaysNoPart() {
    assertThat(rhythm("The horse bolted; the horse was tired, and so was Alba."))
        .usingRecursiveComparison()
        .isEqualTo(rhythm("The motor failed; the motor was dirty, and so was Oslo."));
  }

  @Test
  void theOrderOfMarksAndARepeatedWordDo() {
    FeatureCounts first = rhythm("The horse bolted; the horse fell, the rider swore.");
    assertThat(rhythm("The horse bolted, the horse fell; the rider swore.").keys)
        .isNotEqualTo(first.keys);
    assertThat(rhythm("The horse bolted; the beast fell, the rider swore.").keys)
        .isNotEqualTo(first.keys);
  }

  @Test
  void anEditInALongTextCountsAsIfAllWereCountedAgain() {
    List<String> words = List.of("the", "horse", "fell,", "Alba", "swore.", "and", "it", "was;");
    Document text =
        Document.of(
            new Random(0)
                .ints(3000, 0, 200)
                .mapToObj(i -> i < 160 ? words.get(i % words.size()) : "rare" + "x".repeat(i - 160))
                .collect(Collectors.joining(" ")));
    for (int from : List.of(0, 8000, text.text().length() - 100)) {
      int at = text.text().indexOf(' ', from);
      Edit edit = Edit.of(new Span(at, at + 30), ". A rarexx horse, ", new Reason("test", "Test"));
      WritingSample edited = sample(text.text()).edited(edit);
      WritingSample afresh = sample(text.apply(List.of(edit)).text());
      for (FeatureFamily family : FeatureFamily.values()) {
        assertThat(edited.counts(family))
            .usingRecursiveComparison()
            .isEqualTo(afresh.counts(family));
      }
    }
  }

  @Test
  void countsStoredWithoutRhythmGainNoneFromMoreText() {
    WritingSample text = sample("The horse bolted, and the rider swore.");
    WritingSample stored =
        WritingSample.stored(
            text.words,
            text.tokens,
            family -> family == FeatureFamily.RHYTHM ? FeatureCounts.EMPTY : text.counts(family));
    assertThat(text.lacks(FeatureFamily.RHYTHM)).isFalse();
    assertThat(stored.plus(text).lacks(FeatureFamily.RHYTHM)).isTrue();
  }
}
