package dev.ductus.transformers.mask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Author;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SectionSearchTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Author AUTHOR =
      Author.of(Document.of("Whilst folk ate, rain came indoors. ".repeat(60)));
  private static final String TEXT =
      "Prices rose by a lot whilst wages fell. Old folk stayed indoors whilst rain fell all day."
          + " Trains ran on time whilst buses did not.";

  /** Runs a first round that finds nothing, and a second that would reword every sentence. */
  private static String mask(double log10Ratio) {
    Transformer nothing = document -> Proposal.of(List.of());
    Reason reason = new Reason("test/swap", "Swaps a word");
    Transformer swap =
        document ->
            Proposal.of(
                Pattern.compile("whilst")
                    .matcher(document.text())
                    .results()
                    .map(m -> Edit.of(new Span(m.start(), m.end()), "while", reason))
                    .toList());
    EditSources steps =
        new EditSources(
            List.of(Map.of("a", nothing), Map.of("a", swap)),
            Optional.empty(),
            Optional.empty(),
            false);
    Detector attacker = document -> Detection.of("author", Score.of(log10Ratio));
    MaskingObjective objective = new MaskingObjective(KIT, AUTHOR, List.of(attacker));
    Document text = Document.of(TEXT);
    return text.apply(
            SectionSearch.run(KIT, text, steps, objective, Strength.BALANCED, new HashMap<>())
                .chosen())
        .text();
  }

  @Test
  void draftsAgainOnlyTheSentenceThatExposesTheWriterMost() {
    assertThat(mask(1)).isEqualTo(TEXT.replace("indoors whilst", "indoors while"));
  }

  @Test
  void stopsOnceTheRiskIsLow() {
    assertThat(mask(-2)).isEqualTo(TEXT);
  }
}
