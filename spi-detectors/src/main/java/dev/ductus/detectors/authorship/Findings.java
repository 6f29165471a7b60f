package dev.ductus.detectors.authorship;

import dev.ductus.Score;
import java.util.List;
import java.util.Optional;

/**
 * What an authorship detector concludes, as the {@linkplain dev.ductus.Detection#details details}
 * of its detection. The candidates' probabilities and {@link #noneProbability} add up to 1.
 */
public final class Findings {
  /**
   * A writer to whom the text was compared.
   *
   * @param author the name in the corpus
   * @param probability that this writer wrote the text, under the stated prior
   * @param log10Lr the evidence for this writer against someone else, which needs no prior
   */
  public record Candidate(String author, double probability, Score log10Lr) {}

  /**
   * The log10 ratios that a calibration's trials can support. No ratio passes them.
   *
   * @param lowest at most 0
   * @param highest at least 0
   */
  public record Bounds(double lowest, double highest) {}

  private final List<Candidate> candidates;
  private final double nonePrior;
  private final double noneProbability;
  private final String reference;
  private final List<Measurement> measurements;
  private final String rankingKey;

  Findings(
      List<Candidate> candidates,
      double nonePrior,
      double noneProbability,
      String reference,
      List<Measurement> measurements,
      String rankingKey) {
    this.candidates = List.copyOf(candidates);
    this.nonePrior = nonePrior;
    this.noneProbability = noneProbability;
    this.reference = reference;
    this.measurements = List.copyOf(measurements);
    this.rankingKey = rankingKey;
  }

  /** Returns every candidate, best first. On an abstention their probabilities are the prior's. */
  public List<Candidate> candidates() {
    return candidates;
  }

  /** Returns why there is no answer, if there is none. */
  public Optional<String> abstention() {
    return candidates.stream().allMatch(c -> c.log10Lr() instanceof Score.Abstention)
        ? Optional.of(((Score.Abstention) candidates.get(0).log10Lr()).reason())
        : Optional.empty();
  }

  /**
   * Returns whether someone outside the corpus more likely than not wrote the text, and no
   * candidate comes close. The best one must be under two thirds as likely, or have a ratio that
   * gives at least {@linkplain Support#WEAK weak} support for another writer.
   */
  public boolean noneOfThese() {
    Candidate best = candidates.get(0);
    double ratio = best.log10Lr().asDouble().orElse(0);
    boolean against = ratio < 0 && Support.of(ratio) != Support.INCONCLUSIVE;
    return abstention().isEmpty()
        && noneProbability > 0.5
        && (against || noneProbability > 1.5 * best.probability());
  }

  /** Returns the probability that someone outside the corpus wrote the text. */
  public double noneProbability() {
    return noneProbability;
  }

  /** Returns that probability before the text was read. The candidates share the rest equally. */
  public double nonePrior() {
    return nonePrior;
  }

  /** Returns in words whose writing stood for "someone else", for the best candidate. */
  public String reference() {
    return reference;
  }

  /** Returns the bounds on the best candidate's ratio, if there is one. */
  public Optional<Bounds> bounds() {
    return measurements.stream()
        .filter(measurement -> measurement.author.equals(candidates.get(0).author()))
        .findFirst()
        .flatMap(measurement -> measurement.curve)
        .map(curve -> new Bounds(curve.lowest(), curve.highest()));
  }

  List<Measurement> measurements() {
    return measurements;
  }

  String rankingKey() {
    return rankingKey;
  }
}
