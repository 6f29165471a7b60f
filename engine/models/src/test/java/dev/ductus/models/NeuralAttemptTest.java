package dev.ductus.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Fallback;
import dev.ductus.Pipeline;
import dev.ductus.Proposal;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Transformer;
import dev.ductus.UnavailableException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class NeuralAttemptTest {
  private static NeuralAttempt<String> attempt(Settings settings, Supplier<String> neural) {
    return NeuralAttempt.of(settings, "demo", "Rules ran", neural, () -> "classic");
  }

  private static String missing() {
    throw new UnavailableException("no model");
  }

  @Test
  void aFallbackReachesTheResultAsARecordAndAWarning() {
    NeuralAttempt<String> attempt = attempt(Settings.defaults(), NeuralAttemptTest::missing);
    Transformer step = document -> attempt.report(Proposal.of(List.of())).withWarning("more");
    Result result = Pipeline.of(step, step).apply(Document.of("Text."));
    assertThat(attempt.value()).isEqualTo("classic");
    assertThat(result.fallbacks()).containsExactly(new Fallback("demo", "Rules ran", "no model"));
    assertThat(result.warnings()).containsExactly("Rules ran: no model", "more");
  }

  @Test
  void aPathThatTheSettingsChoseIsNoFallback() {
    assertThat(attempt(Settings.defaults().withClassic(true), NeuralAttemptTest::missing))
        .isEqualTo(new NeuralAttempt<>("classic", Optional.empty()));
    assertThat(attempt(Settings.defaults(), () -> "neural"))
        .isEqualTo(new NeuralAttempt<>("neural", Optional.empty()));
  }

  @Test
  void aHostCanForbidItAndABadModelIsNoReason() {
    assertThatThrownBy(
            () -> attempt(Settings.defaults().withFallback(false), NeuralAttemptTest::missing))
        .isInstanceOf(UnavailableException.class);
    Supplier<String> damaged =
        () -> {
          throw new BadInputException("damaged");
        };
    assertThatThrownBy(() -> attempt(Settings.defaults(), damaged))
        .isInstanceOf(BadInputException.class);
  }
}
