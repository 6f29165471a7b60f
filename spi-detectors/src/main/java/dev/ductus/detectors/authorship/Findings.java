package dev.ductus.detectors.authorship;

import dev.ductus.Score;
import java.util.List;
import java.util.Optional;

/**
 * What an authorship detector concludes, as the {@linkplain dev.ductus.Detection#details details}
 * of its detection. The candidates' probabilities and {@link #noneProbability} add up to 1.
 *
 * <p>Only Ductus implements it, and a release may add methods.
 */
public interface Findings {
  /**
   * A writer to whom the text was compared.
   *
   * @param author the name in the corpus
   * @param probability that this writer wrote the text, under the stated prior
   * @param log10Lr the evidence for this writer against someone else, which needs no prior
   */
  record Candidate(String author, double probability, Score log10Lr) {}

  /**
   * The log10 ratios that a calibration's trials can support. No ratio passes them.
   *
   * @param lowest at most 0
   * @param highest at least 0
   */
  record Bounds(double lowest, double highest) {}

  /** Returns every candidate, best first. On an abstention their probabilities are the prior's. */
  List<Candidate> candidates();

  /** Returns why there is no answer, if there is none. */
  default Optional<String> abstention() {
    return candidates().stream().allMatch(c -> c.log10Lr() instanceof Score.Abstention)
        ? Optional.of(((Score.Abstention) candidates().get(0).log10Lr()).reason())
        : Optional.empty();
  }

  /**
   * Returns whether someone outside the corpus more likely than not wrote the text, and no
   * candidate comes close. The best one must be under two thirds as likely, or have a ratio that
   * gives at least {@linkplain Support#WEAK weak} support for another writer.
   */
  default boolean noneOfThese() {
    Candidate best = candidates().get(0);
    double ratio = best.log10Lr().asDouble().orElse(0);
    boolean against = ratio < 0 && Support.of(ratio) != Support.INCONCLUSIVE;
    return abstention().isEmpty()
        && noneProbability() > 0.5
        && (against || noneProbability() > 1.5 * best.probability());
  }

  /** Returns the probability that someone outside the corpus wrote the text. */
  double noneProbability();

  /** Returns that probability before the text was read. The candidates share the rest equally. */
  double nonePrior();

  /** Returns in words whose writing stood for "someone else", for the best candidate. */
  String reference();

  /** Returns the bounds on the best candidate's ratio, if there is one. */
  Optional<Bounds> bounds();
}
