package dev.ductus.detectors.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class MachineDetectorTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  /** Model-written, in a chat model's usual voice, and in no training set. */
  private static final String MODEL =
      """
      Community gardens offer far more than fresh vegetables. They bring neighbors together, \
      transform neglected spaces, and give residents a meaningful stake in the places where they \
      live. Working side by side, people of different ages and backgrounds build the kind of trust \
      that is difficult to create any other way.

      These benefits, however, depend on thoughtful planning. Without reliable access to water and \
      clear expectations about shared responsibilities, early enthusiasm can quickly fade. When \
      cities provide steady support, a modest plot of land becomes something more lasting: a source \
      of pride, resilience, and connection for the entire neighborhood.\
      """;

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Detection detect(String text) {
    return KIT.detector("machine").detect(Document.of(text));
  }

  private static double score(String text) {
    return detect(text).score("machine").asDouble().orElseThrow();
  }

  @Test
  void flagsAModelsProseWhateverItsTypography() {
    String text = MODEL + " That isn't a luxury—it's a necessity.";
    assertThat(score(text)).isGreaterThan(0.5);
    assertThat(score(text.replace("'", "’").replace("—", " -- ").replace(". ", ".\u00A0 ")))
        .isEqualTo(score(text));
    assertThat(score(String.join("\n\n", Samples.CASUAL))).isLessThan(0.1);
  }

  @Test
  void abstainsOnLittleTextOnQuotationAndOnAnotherLanguage() {
    assertThat(detect(MODEL.substring(0, 300)).abstained()).isTrue();
    assertThat(detect("> " + MODEL.replace("\n\n", " ").repeat(2)).abstained()).isTrue();
    assertThat(
            detect("Der Garten liegt hinter dem Bahnhof und ist sehr alt. ".repeat(20)).abstained())
        .isTrue();
  }

  @Test
  void aModelsPassageIsPlacedAndIsAnotherWriterToChanges() {
    String text =
        String.join(
            "\n\n", Samples.CASUAL.get(0), MODEL, Samples.CASUAL.get(1), Samples.CASUAL.get(2));
    assertThat(detect(text).evidence().get(0).spans().get(0).of(text)).isEqualTo(MODEL);
    ChangeReport report = ChangeDetectorTest.report(KIT.detector("changes"), text);
    assertThat(report.units()).map(ChangeReport.Stretch::writer).containsExactly(1, 2, 2, 1, 1);
    assertThat(report.passages()).map(ChangeReport.Passage::machine).containsExactly(true);
  }
}
