package dev.ductus.detectors.changes;

import static dev.ductus.detectors.changes.ChangeDetectorTest.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.model.BundledMembers;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.TopicPrior;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/**
 * Opens a folder in version 1 of the format, with few trees and small tables. If an answer moves, a
 * feature has changed its meaning under users' models: raise the version, and keep this folder.
 */
class StoredChangesModelTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Path folder() throws URISyntaxException {
    return Path.of(StoredChangesModelTest.class.getResource("version-1").toURI());
  }

  @Test
  void theBoundaryModelAnswersAsItDid() throws URISyntaxException {
    Options options = Options.of("model", folder()).with("several", true).with("typography", true);
    assertThat(
            Doubles.toArray(
                report(KIT.detector("changes", options), Samples.mixed()).probabilities()))
        .containsExactly(
            new double[] {0.46358, 0.45837, 0.49566, 0.47963, 0.47195, 0.42739}, within(1e-4));
  }

  @Test
  void theVerdictAnswersAsItDid() throws URISyntaxException {
    ChangeReport report =
        report(
            KIT.detector("changes", Options.of("model", folder()).with("typography", true)),
            Samples.mixed());
    assertThat(Doubles.toArray(report.probabilities()))
        .containsExactly(
            new double[] {0.01024, 0.05899, 0.29963, 0.62875, 0.00117, 0.00017}, within(1e-4));
    assertThat(report.multiAuthor()).isTrue();
  }

  @Test
  void theNeuralMethodsNameTheirMembers() throws URISyntaxException {
    StackedModel stack = ModelFile.NEURAL.load(KIT, Optional.of(folder()));
    assertThat(stack.encoders()).containsExactly(BundledMembers.SIMILARITY);
    assertThat(stack.members(Granularity.PARAGRAPH)).containsExactly("first");
    assertThat(stack.threshold(Granularity.PARAGRAPH, TopicPrior.SAME)).isEqualTo(0.25f);

    MajorityVote ballot = ModelFile.PAPER.load(KIT, Optional.of(folder()));
    assertThat(ballot.members()).containsExactly("first", "second", "third");
    assertThat(ballot.rule(Granularity.PARAGRAPH, TopicPrior.VARIED))
        .isEqualTo(new MajorityVote.Rule(-1, 0.5f));
  }
}
