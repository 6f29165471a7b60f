package dev.ductus.detectors.verifiers.calibration;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.detectors.verifiers.calibration.ShippedWriters.Genre;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Strangeness;
import dev.ductus.detectors.verifiers.features.WhitenedSpace;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * How well a reference stands for writers like a case's own, and whether its two sides share a
 * genre.
 *
 * @param inputs what a curve weighs beside the method's score, to allow for the genre and the
 *     length
 * @param trust the share of the evidence that stands, from 0 to 1
 * @param grade how far a ratio can be trusted
 */
public record ReferenceFit(List<Double> inputs, double trust, Grade grade) {
  /** What a reference is good for. */
  public enum Grade {
    /** It is of the case's own kind. */
    CLOSE,
    /** Likeness may be the genre's, so only a difference is evidence. */
    LOOSE,
    /** No ratio can be given. */
    UNLIKE
  }

  /** Of a reference that has not been measured. */
  public static final ReferenceFit ASSUMED = new ReferenceFit(List.of(), 1, Grade.CLOSE);

  /** Only a text that is itself shipped has much less, and that must not count for the writer. */
  private static final double LEAST_NOVELTY = 0.12;

  /** The most novelty that shipped writers allow. Posters vary more than others do. */
  private static final double MOST_NOVELTY = 0.29;

  private static final double MOST_NOVELTY_IN_POSTS = 0.32;

  /** What is left of the evidence between two genres that the shipped writers tell apart. */
  private static final double TRUST_ACROSS_GENRES = 0.3;

  /** The evidence fades from this {@linkplain Strangeness strangeness}, to 1/e after FADE more. */
  private static final double STRANGE = 0.8;

  private static final double FADE = 0.9;

  /** Two sides of one genre differ by up to this much more than a text and a lineup do. */
  private static final double TWO_SIDES = 0.9;

  /** If both sides are this strange, strangers are matched. */
  private static final double MOST_STRANGE = 1.9;

  /**
   * Measures the fit of the shipped writers, by the two sides' novelty and their closeness to a
   * genre.
   */
  public static Function<WritingSample, ReferenceFit> ofShipped(
      ShippedWriters.Nearest nearest, WritingSample known) {
    ShippedWriters writers = nearest.among();
    Multiset<Genre> genres = nearest.genres();
    WhitenedSpace.View view = WhitenedSpace.of(writers.population).without(new BitSet());
    double knownNovelty = novelty(view, known);
    double all = genres.size();
    Genre genre = genres.iterator().next();
    double mostNovelty = genre == Genre.POSTS ? MOST_NOVELTY_IN_POSTS : MOST_NOVELTY;
    // The fewer writers a language has, the more they leave for two strangers to share.
    double fewness = 1.0 / writers.population.authors();
    return questioned -> {
      double novelty = (knownNovelty + novelty(view, questioned)) / 2;
      double shared =
          Multisets.intersection(genres, writers.nearestTo(questioned).genres()).size() / all;
      // Longer texts are more alike, whoever wrote them.
      double length = Math.max(0, CalibrationCurve.logLength(known.words, questioned.words));
      boolean close = writers.areOf(genre, known, questioned);
      return new ReferenceFit(
          List.of(
              novelty,
              genres.count(Genre.NOVELS) / all,
              genres.count(Genre.ADDRESSES) / all,
              fewness,
              length),
          Math.min(1, TRUST_ACROSS_GENRES + 2 * shared),
          novelty > mostNovelty ? Grade.UNLIKE : close ? Grade.CLOSE : Grade.LOOSE);
    };
  }

  /** Measures the fit of a user's reference, less the pieces of the case's own writers. */
  public static Function<WritingSample, ReferenceFit> ofReference(
      CandidateReference reference, WritingSample known) {
    Strangeness strangeness = new Strangeness(reference.population(), reference.excluded());
    double ofKnown = strangeness.of(known);
    return questioned -> {
      double ofQuestioned = strangeness.of(questioned);
      double shared = Math.min(ofKnown, ofQuestioned);
      return new ReferenceFit(
          List.of(),
          trust(Math.max(ofKnown, ofQuestioned) - Math.max(0, shared) - TWO_SIDES),
          shared > MOST_STRANGE ? Grade.UNLIKE : Grade.CLOSE);
    };
  }

  /** Measures a text against all the candidates, who fit themselves. */
  public static ReferenceFit ofLineup(Population lineup, WritingSample questioned) {
    return questioned.memo.get(
        List.of(ReferenceFit.class, lineup),
        () ->
            new ReferenceFit(
                List.of(),
                trust(new Strangeness(lineup, new BitSet()).of(questioned)),
                Grade.CLOSE));
  }

  private static double novelty(WhitenedSpace.View shipped, WritingSample sample) {
    return Math.max(LEAST_NOVELTY, shipped.novelty(sample));
  }

  private static double trust(double strangeness) {
    return Math.exp(-Math.pow(Math.max(0, strangeness - STRANGE) / FADE, 2));
  }
}
