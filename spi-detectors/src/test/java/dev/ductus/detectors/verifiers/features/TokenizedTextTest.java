package dev.ductus.detectors.verifiers.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class TokenizedTextTest {
  @Test
  void wordsOfAnyScriptAreTokens() {
    assertThat(new Tokenization(Locale.ROOT, false).apply("καλή μέρα φίλε").words).isEqualTo(3);
  }
}
