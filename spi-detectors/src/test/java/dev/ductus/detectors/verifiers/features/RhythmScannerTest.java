package dev.ductus.detectors.verifiers.features;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import java.util.List;
import java.util.Locale;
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
