package dev.ductus.detectors.verifiers;

import dev.ductus.detectors.verifiers.calibration.CandidateMeasurement;
import dev.ductus.detectors.verifiers.explain.GenreMismatch;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import java.util.ArrayList;
import java.util.List;

/** What an examiner must know before relying on a ratio. */
record CaseWarnings(VerifierConfig config, CandidateLineup lineup, WritingSample questioned) {

  private static final int WORDS_OF_AN_OVERLAP = 40;

  List<String> about(
      int candidate, CandidateReference reference, CandidateMeasurement measurement) {
    List<String> warnings = new ArrayList<>();
    lineup.unusable.forEach(
        (name, reason) -> warnings.add("'" + name + "' is not judged. " + reason));
    overlaps(warnings);
    AuthorSamples known = lineup.writers.get(candidate);
    if (lineup.foreignWords(known) > 0) {
      warnings.add("Some known texts of '" + measurement.author() + "' are not in English");
    }

    if (lineup.usersReference.isPresent() && !measurement.referenceKind().isUsers()) {
      warnings.add(
          "The reference has fewer than %d other writers, too few to stand for a population"
              .formatted(CandidateLineup.FEWEST_OTHERS));
    }
    if (measurement.referenceKind().hasPopulation()) {
      Population population = reference.population();
      boolean odd = GenreMismatch.isUnlike(questioned, population);
      if (odd || GenreMismatch.isUnlike(known.pooled(), population)) {
        warnings.add(
            "The reference is unlike the %s, so a shared genre may pass for a shared writer; give"
                    .formatted(odd ? "questioned text" : "known texts")
                + " a reference of the same kind");
      }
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
    int[] shared = lineup.wordsSharedWith(questioned.texts().get(0));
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
