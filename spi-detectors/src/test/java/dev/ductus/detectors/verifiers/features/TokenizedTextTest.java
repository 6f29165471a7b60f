package dev.ductus.detectors.verifiers.features;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TokenizedTextTest {
  @Test
  void wordsOfAnyScriptAreTokens() {
    assertThat(new TokenizedText("καλή μέρα φίλε").words).isEqualTo(3);
  }
}
