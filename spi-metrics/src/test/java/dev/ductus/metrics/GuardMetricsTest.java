package dev.ductus.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardMetricsTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  private static double score(Toolkit kit, String id, String before, String after) {
    return kit.metric(id).score(Document.of(before), Document.of(after)).asDouble().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The dog bit the man.|The man bit the dog.",
        "She flew from Paris to Rome.|She flew from Rome to Paris.",
        "The plan is safe.|The plan is not safe.",
        "Ann did not sign, but Bob agreed.|Ann signed, but Bob did not agree.",
        "It took 12 days.|It took 21 days.",
        "All of the guests left early.|Some of the guests left early.",
        "You may leave the room.|You must leave the room.",
        "Prices in the city rose last year.|Prices in the city fell last year.",
        "We gave the keys to Maria last night.|We gave the keys to Peter last night.",
        "The committee approved the budget.|The weather spoiled our picnic."
      })
  void meaningCatchesAChange(String before, String after) {
    assertThat(score(KIT, "meaning", before, after)).isLessThan(0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "They won't take 2 days.|They will not take two days.",
        "If it rains, we will stay at home.|We will stay at home if it rains.",
        "The plan was rejected by the committee.|The committee rejected the plan.",
        "She bought a big house.|She purchased a large house.",
        "Ann and Bob left.|Bob and Ann left.",
        "He'd left the town.|He had left the town."
      })
  void meaningAllowsARewording(String before, String after) {
    assertThat(score(KIT, "meaning", before, after)).isGreaterThan(0.5);
  }

  @Test
  void meaningFindsOneBadSentenceInALongText() {
    String filler = "We walked along the river. The sun was warm. ".repeat(20);
    assertThat(score(KIT, "meaning", filler + "It is safe.", filler + "It is not safe."))
        .isLessThan(0.5);
    assertThat(score(KIT, "meaning", filler, filler.replace(". The", ", and the")))
        .isGreaterThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void fluencyFallsForBrokenEnglish(boolean classic) {
    String source = "I think that we should go to the store.";
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(classic).withDownloads(true))) {
      assertThat(score(kit, "fluency", source, source)).isZero();
      assertThat(score(kit, "fluency", source, "I think we should go to the store."))
          .isGreaterThan(-0.5);
      assertThat(score(kit, "fluency", source, "Think I that go should we store the to."))
          .isLessThan(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"meaning", "fluency"})
  void abstainsOnNothing(String id) {
    assertThat(KIT.metric(id).score(Document.of("Hello."), Document.of(" ")))
        .isInstanceOf(Score.Abstention.class);
  }
}
