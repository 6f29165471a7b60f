package dev.ductus.transformers.mask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.stylometry.Collocations;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedyEditSelectorTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final String TEXT =
      "The novel is long, and most of us have not read all of it yet.";

  @ParameterizedTest
  @CsvSource({
    "BALANCED, 1, 0.2, 0",
    "BALANCED, 1, 2, 1",
    "BALANCED, 0.5, 8, 0",
    "BALANCED, 0.5, 20, 1",
    "BALANCED, 0.35, 100, 0",
    "STRONG, 0.5, 8, 1",
    "LIGHT, 0.5, 100, 0"
  })
  void aDoubtfulEditMustGainMore(Strength strength, double confidence, double gain, int made) {
    GreedyEditSelector selector =
        new GreedyEditSelector(
            TEXT, List.of(new Span(0, TEXT.length())), strength, Collocations.of(KIT), 0);
    Edit edit =
        Edit.of(new Span(4, 9), "book", new Reason("test/swap", "Swaps a word"))
            .withConfidence(confidence);

    assertThat(selector.choose(selector.affordable(List.of(edit)), new double[] {gain}))
        .hasSize(made);
  }
}
