package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureCountProfiler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.List;
import java.util.Optional;

/** One way to measure how like a known writer a text is. Calibration makes a ratio of it. */
public interface VerificationMethod {
  /** Learns one writer. */
  Model model(AuthorSamples known, CandidateReference reference);

  /** Returns the features that are weighed against a population, and can be named as evidence. */
  default List<Part> features() {
    return List.of();
  }

  /** Returns a way to tell the candidates apart, if there is a better one than their ratios. */
  default Optional<Ranker> ranker(List<AuthorSamples> candidates, Population lineup) {
    return Optional.empty();
  }

  /** Returns whether the candidates' ratios count beside the ranker's scores. */
  default boolean ranksByRatioToo(boolean manyCandidates) {
    return false;
  }

  /**
   * Returns whether the method measures in the whitened space, and so can tell at little cost how
   * well any population fits, and can weigh a few rivals on a shipped population's scale.
   */
  default boolean isThorough() {
    return false;
  }

  /** Returns whether the method reads only English. */
  default boolean needsEnglish() {
    return false;
  }

  /** Returns whether other people's writing plays any part. */
  default boolean usesReference() {
    return !features().isEmpty();
  }

  /** Returns how many of the writer's words this method can use. */
  default int words(AuthorSamples known) {
    return known.pooled().words;
  }

  /** Says what a profile needs in order to serve this method. */
  default String profileNeeds() {
    return "the section '" + FeatureCountProfiler.SECTION + "'";
  }

  /** Loads what the method would otherwise load on first use. */
  default void preload() {}

  /** A known writer, as a method has learnt them. */
  @FunctionalInterface
  interface Model {
    RawScore read(WritingSample questioned);
  }

  /** Scores all candidates, in order, on a scale that they share. Higher is more alike. */
  @FunctionalInterface
  interface Ranker {
    double[] rank(WritingSample questioned);
  }
}
