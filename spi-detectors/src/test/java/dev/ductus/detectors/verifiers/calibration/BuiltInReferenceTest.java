package dev.ductus.detectors.verifiers.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.Population;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuiltInReferenceTest {
  @Test
  void theBuiltInReferenceHoldsNoWordThatFewWritersUse() {
    Population population;
    try (Toolkit kit = Toolkit.load(Settings.defaults())) {
      population = BuiltInReference.load(kit);
    }
    for (FeatureFamily family :
        List.of(FeatureFamily.WORDS, FeatureFamily.PAIRS, FeatureFamily.CHARACTERS)) {
      Map<Integer, Integer> writers = new HashMap<>();
      population.pieces.forEach(
          piece ->
              IntStream.of(piece.counts(family).keys)
                  .forEach(k -> writers.merge(k, 1, Integer::sum)));
      assertThat(writers.values().stream().min(Integer::compare).orElseThrow()).isGreaterThan(2);
    }
  }
}
