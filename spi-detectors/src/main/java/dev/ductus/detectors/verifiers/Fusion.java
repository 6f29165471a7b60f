package dev.ductus.detectors.verifiers;

import dev.ductus.detectors.verifiers.Space.Part;
import java.util.List;
import java.util.Optional;

/**
 * The default. Against a population of the user's, it is cosine Delta over four views, set against
 * impostors. Against the built-in one, it is LambdaG and the agreement of typing habits. Candidates
 * are told apart by a linear model that reads character n-grams too. The calibration holds the
 * weights.
 */
final class Fusion implements Method {
  /** Little of this depends on the topic, which misleads where two people write on one. */
  private static final List<Part> STYLE =
      List.of(
          new Part(View.GRAMMAR, 5000, 1),
          new Part(View.HABITS, 400, 0.35),
          new Part(View.SHAPE, 600, 0.25),
          new Part(View.PAIRS, 2000, 0.5));

  /** With several texts of each candidate, the regression can learn what is topic. */
  private static final List<Part> CANDIDATES =
      List.of(
          new Part(View.GRAMMAR, 5000, 1),
          new Part(View.HABITS, 400, 0.2),
          new Part(View.SHAPE, 600, 0.25),
          new Part(View.PAIRS, 6000, 1),
          new Part(View.CHARACTERS, 20_000, 1));

  private final Method lambdaG = new LambdaG();

  @Override
  public Model model(Writer known, Backdrop backdrop) {
    Population population = backdrop.population();
    if (backdrop.condition() != Condition.BUILT_IN) {
      Steadied.Comparison style =
          Steadied.of(population, STYLE).with(known.pooled(), backdrop.excluded());
      return questioned -> new Reading(backdrop.condition(), style.measure(questioned));
    }
    if (!backdrop.rivals().isEmpty()) {
      return new Rivals(Space.of(population, STYLE), known, backdrop);
    }
    // Any two texts of a genre that the population lacks have a high cosine, so none is used here.
    Model grammar = lambdaG.model(known, backdrop);
    return questioned ->
        new Reading(
            Condition.BUILT_IN,
            grammar.read(questioned).values[0],
            agreement(population.scale(View.SHAPE), known.pooled(), questioned));
  }

  /** Compares two samples' differences with those that chance alone would give. */
  private static double agreement(Scale scale, Sample known, Sample questioned) {
    int[] first = scale.counts(known);
    int[] second = scale.counts(questioned);
    double share = questioned.length(scale.view) / (known.tokens + questioned.length(scale.view));
    double damping = 2 * Math.sqrt(known.tokens * share / 500);
    double found = 1e-9;
    double expected = 1e-9;
    for (int i = 0; i < first.length; i++) {
      int total = first[i] + second[i];
      double variance = total * share * (1 - share);
      double difference = second[i] - total * share;
      found += difference * difference / (variance + damping);
      expected += variance / (variance + damping);
    }
    return -Math.log(Math.max(0.5, found / expected));
  }

  @Override
  public Optional<Ranker> ranker(List<Writer> candidates, Population lineup) {
    return Optional.of(new Ridge(lineup, CANDIDATES));
  }

  /** Many candidates teach the regression enough, and their ratios then only add noise. */
  @Override
  public boolean ranksByRatioToo(Lineup lineup) {
    return !lineup.isLarge();
  }

  @Override
  public List<Part> features() {
    return STYLE;
  }
}
