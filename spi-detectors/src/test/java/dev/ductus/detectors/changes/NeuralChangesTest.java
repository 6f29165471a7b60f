package dev.ductus.detectors.changes;

import static dev.ductus.detectors.changes.ChangeDetectorTest.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.detectors.changes.model.BundledMembers;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeuralChangesTest {
  private static final Toolkit KIT =
      Toolkit.load(Settings.defaults().withDownloads(true).withFallback(false));

  private static final Options SEVERAL = Options.of("several", true);

  @AfterAll
  static void close() {
    KIT.close();
  }

  @Test
  void theStackFindsTheSecondWriterAloneAndInABatch() {
    Detector stack = KIT.detector("changes", SEVERAL);
    ChangeReport report = report(stack, Samples.mixed());
    assertThat(report.method()).isEqualTo("stack");
    assertThat(report.probabilities().get(3)).isEqualTo(Collections.max(report.probabilities()));
    List<Detection> batch =
        stack.detectAll(List.of(Document.of(Samples.formal()), Document.of(Samples.mixed())));

    assertThat(batch.get(1).details(ChangeReport.class)).contains(report);
  }

  @Test
  void withoutItsModelsTheStackFallsBackAloudOrNotAtAll(@TempDir Path empty) {
    Settings offline = Settings.defaults().withDownloads(false).withModelDirectory(empty);
    Document text = Document.of(Samples.mixed());
    try (Toolkit kit = Toolkit.load(offline)) {
      assertThat(kit.detector("changes").detect(text).warnings())
          .as("no edge is in doubt")
          .isEmpty();
      Detection detection = kit.detector("changes", Options.of("unit", "sentence")).detect(text);
      assertThat(detection.details(ChangeReport.class).orElseThrow().method()).isEqualTo("classic");
      assertThat(detection.warnings()).singleElement().asString().contains("classic", "MiniLM");
    }
    try (Toolkit kit = Toolkit.load(offline.withFallback(false))) {
      assertThatThrownBy(() -> kit.detector("changes", SEVERAL).detect(text))
          .isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void thePaperTakesTheMajorityAndOverridesItUnlessTheTopicIsTheSame() {
    Options paper = Options.of("method", "paper").with("threshold", -0.99);
    ChangeReport same =
        report(KIT.detector("changes", paper.with("topic", "same")), Samples.mixed());
    for (int i = 0; i < same.changes().size(); i++) {
      int boundary = i;
      long ayes =
          BundledMembers.VOTERS.stream().filter(m -> same.votes().get(m).get(boundary)).count();
      assertThat(same.changes().get(i)).isEqualTo(ayes >= 2);
    }
    String apart =
        Samples.FORMAL.get(0) + "\n\n" + Samples.FORMAL.get(1) + "\n\n" + Samples.OTHER_TOPIC;
    ChangeReport overridden = report(KIT.detector("changes", paper.with("topic", "varied")), apart);
    assertThat(overridden.votes().get("vote")).contains(true);
    assertThat(overridden.changes()).containsOnly(false);
  }
}
