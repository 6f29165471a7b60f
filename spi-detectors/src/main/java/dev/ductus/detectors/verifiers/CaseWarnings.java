package dev.ductus.detectors.verifiers;

import dev.ductus.detectors.verifiers.calibration.CandidateMeasurement;
import dev.ductus.detectors.verifiers.calibration.ReferenceFit.Grade;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureCountProfiler;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.ArrayList;
import java.util.List;

/** What an examiner must know before relying on a ratio. */
record CaseWarnings(VerifierConfig config, CandidateLineup lineup, WritingSample questioned) {

  private static final int WORDS_OF_AN_OVERLAP = 40;
  private static final double TRUST_TO_MENTION = 0.8;

  List<String> about(int candidate, CandidateMeasurement measurement) {
    List<String> warnings = new ArrayList<>();
    lineup.unusable.forEach(
        (name, reason) -> warnings.add("'" + name + "' is not judged. " + reason));
    overlaps(warnings);
    AuthorSamples known = lineup.writers.get(candidate);
    if (lineup.bilingual.contains(measurement.author())) {
      warnings.add(
          "Some known texts of '%s' are not in %s, and are left out"
              .formatted(measurement.author(), lineup.language()));
    }
    if (!lineup.tokenization.typed()
        && FeatureCountProfiler.holdsTypography(known.author.profile())) {
      warnings.add(
          "The profile of '%s' is from an earlier release: its quotation marks, dashes and spaces count as typed, and it lacks some habits; profile the texts again"
              .formatted(measurement.author()));
    }
    if (lineup.usersReference.isPresent() && !measurement.referenceKind().isUsers()) {
      warnings.add(
          "The reference has fewer than %d other writers of %s, too few to stand for a population"
              .formatted(ReferenceChooser.FEWEST_OTHERS, lineup.language()));
    }
    if (measurement.fit().grade() == Grade.LOOSE && measurement.log10() > 0) {
      warnings.add(
          "The texts are alike, but the shipped writers are of another kind, so the likeness may be"
              + " the genre's and the ratio is held below 2. "
              + ReferenceChooser.REMEDY);
    }
    double trust = measurement.fit().trust();
    if (trust < TRUST_TO_MENTION) {
      warnings.add(
          ("The questioned text, the known texts and the other writers' do not all seem to be of"
                  + " one genre, so the evidence has %.0f%% of its weight")
              .formatted(100 * trust));
    }
    if (config.passesOverUsers(measurement)) {
      warnings.add(
          "Your calibration has nothing for "
              + measurement.key()
              + ", so the built-in one was used");
    }
    return warnings;
  }

  private void overlaps(List<String> warnings) {
    int[] shared = lineup.wordsSharedWith(questioned.tokenized().get(0));
    for (int i = 0; i < shared.length; i++) {
      if (shared[i] >= Math.min(WORDS_OF_AN_OVERLAP, questioned.words / 5)) {
        warnings.add(
            ("The questioned text overlaps the known texts of '%s' by about %d words; copied or"
                    + " quoted text inflates the ratio")
                .formatted(lineup.names.get(i), Math.min(shared[i], questioned.words)));
      }
    }
  }
}
