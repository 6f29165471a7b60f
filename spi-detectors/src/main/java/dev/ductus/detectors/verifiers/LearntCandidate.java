package dev.ductus.detectors.verifiers;

import dev.ductus.detectors.verifiers.calibration.ReferenceFit;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import dev.ductus.detectors.verifiers.methods.RawScore;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import java.util.function.Function;

/**
 * A candidate as the method has learnt them against their reference.
 *
 * @param fitting how well the reference fits their case, given the questioned text
 */
record LearntCandidate(
    String name,
    int words,
    VerificationMethod.Model model,
    ReferenceChooser.Choice choice,
    Function<WritingSample, ReferenceFit> fitting) {

  static LearntCandidate of(
      String name,
      AuthorSamples writer,
      VerificationMethod method,
      ReferenceChooser.Choice choice) {
    CandidateReference reference = choice.reference();
    return new LearntCandidate(
        name,
        method.words(writer),
        choice.refusal().isPresent()
            ? text -> new RawScore(reference.referenceKind())
            : method.model(writer, reference),
        choice,
        fitting(writer.pooled(), method, choice));
  }

  private static Function<WritingSample, ReferenceFit> fitting(
      WritingSample known, VerificationMethod method, ReferenceChooser.Choice choice) {
    if (choice.nearest().isPresent()) {
      return ReferenceFit.ofShipped(choice.nearest().get(), known);
    }
    CandidateReference reference = choice.reference();
    ReferenceKind kind = reference.referenceKind();
    if (method.isThorough() && kind.isUsers()) {
      return ReferenceFit.ofReference(reference, known);
    }
    return (method.isThorough() && kind == ReferenceKind.LINEUP)
        ? text -> ReferenceFit.ofLineup(reference.population(), text)
        : text -> ReferenceFit.ASSUMED;
  }

  ReferenceFit fit(WritingSample text) {
    return fitting.apply(text);
  }
}
