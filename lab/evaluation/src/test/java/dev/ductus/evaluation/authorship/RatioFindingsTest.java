package dev.ductus.evaluation.authorship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.jobs.internal.RatioFindings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RatioFindingsTest {
  /** Favours the authors whose first known text starts as the questioned one does. */
  private record Initials(Corpus known) implements Detector {
    @Override
    public Detector fit(Corpus corpus) {
      return new Initials(corpus);
    }

    @Override
    public Detection detect(Document text) {
      Map<String, Score> scores = new TreeMap<>();
      known
          .authors()
          .forEach(
              (name, author) -> {
                boolean alike = author.texts().get(0).text().charAt(0) == text.text().charAt(0);
                scores.put(name, Score.of(alike ? 1 : -1));
              });
      return Detection.of(scores);
    }
  }

  @Test
  void ratiosBecomeProbabilitiesByBayesRule() {
    Detection scores = Detection.of(Map.of("ann", Score.of(-1), "bob", Score.of(1)));
    Findings findings =
        RatioFindings.complete(scores, Set.of("ann", "bob"), "x")
            .details(Findings.class)
            .orElseThrow();
    assertThat(findings.candidates().get(0).author()).isEqualTo("bob");
    assertThat(findings.candidates().get(0).probability()).isCloseTo(10 / 11.1, within(1e-9));
    assertThat(findings.noneProbability()).isCloseTo(1 / 11.1, within(1e-9));
    assertThat(findings.noneOfThese()).isFalse();
  }

  @Test
  void aDetectorOfSomethingElseIsRefused() {
    Detection tone = Detection.of("toxic", Score.of(0));
    assertThatThrownBy(() -> RatioFindings.complete(tone, Set.of("ann"), "toxicity"))
        .hasMessageStartingWith("'toxicity' does not judge authorship");
  }

  @Test
  void aPlugInIsCrossValidated(@TempDir Path corpus) throws IOException {
    for (String author : List.of("ann", "bob")) {
      for (int n = 1; n <= 2; n++) {
        Files.writeString(
            corpus.resolve(author + "_" + n + ".txt"),
            (author + " wrote text " + n + ". ").repeat(4));
      }
    }
    var outcomes =
        new AttributionEvaluation(2, false, 100)
            .run(
                new Initials(new Corpus(Map.of())),
                AuthoredText.byAuthor(CorpusFiles.read(corpus, warning -> {}), false),
                Settings.defaults());
    assertThat(AttributionEvaluation.measure(outcomes))
        .containsEntry("texts", 4.0)
        .containsEntry("accuracy", 1.0);
  }
}
