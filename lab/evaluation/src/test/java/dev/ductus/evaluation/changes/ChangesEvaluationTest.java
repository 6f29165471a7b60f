package dev.ductus.evaluation.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.evaluation.encoder.Measurement;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ChangesEvaluationTest {
  /** A stranger's detector, which knows only the API, and hears a new writer in every "lol". */
  private static final Detector LAUGHTER =
      document -> {
        List<Span> spans =
            Pattern.compile("lol")
                .matcher(document.text())
                .results()
                .map(match -> new Span(match.start(), match.end()))
                .toList();
        return Detection.of("change", Score.of(spans.size()))
            .withEvidence(List.of(new Evidence("change", "Laughs", 1, spans)));
      };

  private final ChangesEvaluation evaluation =
      new ChangesEvaluation(Settings.defaults().progress(), warning -> {});

  @Test
  void evidenceMarksTheLineThatItStartsIn() {
    LabelledDocument problem =
        new LabelledDocument(
            List.of("lol", "🙂 Indeed.", "lol ok", "", "well lol", "Quite."),
            List.of(false, true, false, true, false));
    assertThat(evaluation.boundaries("set", LAUGHTER, List.of(problem)))
        .containsExactly(new Measurement("set", "macro F1", 1, 5));
  }

  @Test
  void evidenceFlagsAnEssay() {
    List<SpliceSource> sources =
        List.of(
            new SpliceSource("a", "tea", "", List.of("Tea is served.", "Tea is lol.")),
            new SpliceSource("b", "jam", "", List.of("Jam is served.", "Jam is gone.")));
    assertThat(evaluation.essays(LAUGHTER, new DocumentSplicer(sources, 0), 6, 10))
        .contains(new Measurement("6 words, single", "flagged", 0.5, 2));
  }
}
