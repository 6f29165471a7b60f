package dev.ductus.detectors.verifiers;

import java.util.List;
import java.util.Optional;

/** One way to measure how like a known writer a text is. Calibration makes a ratio of it. */
interface Method {
  /** Learns one writer. */
  Model model(Writer known, Backdrop backdrop);

  /** Returns the features that can be named as evidence. */
  List<Space.Part> features();

  /** Returns a way to tell the candidates apart, if there is a better one than their ratios. */
  default Optional<Ranker> ranker(List<Writer> candidates, Population lineup) {
    return Optional.empty();
  }

  /** Returns whether the candidates' ratios count beside the ranker's scores. */
  default boolean ranksByRatioToo(Lineup lineup) {
    return false;
  }

  /** Returns whether other people's writing plays any part. */
  default boolean usesReference() {
    return true;
  }

  /** Returns how many of the writer's words this method can use. */
  default int words(Writer known) {
    return known.pooled().words;
  }

  /** Says what a profile needs in order to serve this method. */
  default String profileNeeds() {
    return "the section '" + CountProfiler.SECTION + "'";
  }

  /** Loads what the method would otherwise load on first use. */
  default void preload() {}

  /** A known writer, as a method has learnt them. */
  @FunctionalInterface
  interface Model {
    Reading read(Sample questioned);
  }

  /** Scores all candidates, in order, on a scale that they share. Higher is more alike. */
  @FunctionalInterface
  interface Ranker {
    double[] rank(Sample questioned);
  }
}
