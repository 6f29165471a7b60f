package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.PopulationMatrix;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.KernelRidgeRanker;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The default. It is a cosine in the {@link WhitenedSpace} and, against a population of the user's,
 * cosine Delta over four families that hold little topic. A few rivals set the marks for both.
 * Against the built-in posts it is LambdaG and the agreement of typing habits. Candidates are told
 * apart by a linear model. The calibration holds the weights.
 */
public final class FusionMethod implements VerificationMethod {
  /** Little of this depends on the topic, which misleads where two people write on one. */
  private static final List<Part> STYLE =
      List.of(
          new Part(FeatureFamily.GRAMMAR, 5000, 1),
          new Part(FeatureFamily.HABITS, 400, 0.35),
          new Part(FeatureFamily.SHAPE, 600, 0.25),
          new Part(FeatureFamily.PAIRS, 2000, 0.5));

  /** With several texts of each candidate, the regression can learn what is topic. */
  private static final List<Part> CANDIDATES =
      List.of(
          new Part(FeatureFamily.GRAMMAR, 5000, 1),
          new Part(FeatureFamily.HABITS, 400, 0.4),
          new Part(FeatureFamily.SHAPE, 600, 0.3),
          new Part(FeatureFamily.WORDS, 3000, 0.3),
          new Part(FeatureFamily.PAIRS, 6000, 1.2),
          new Part(FeatureFamily.CHARACTERS, 20_000, 2),
          new Part(FeatureFamily.RHYTHM, 300, 0.35));

  private final VerificationMethod lambdaG = new LambdaGMethod();

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    return switch (reference.referenceKind()) {
      case BUILT_IN -> againstPosts(known, reference);
      case RIVALS -> againstRivals(known, reference);
      case NEAREST ->
          withWhitenedCosine(questioned -> new RawScore(ReferenceKind.NEAREST), known, reference);
      default ->
          withWhitenedCosine(new WccnCosine(STYLE, known.pooled(), reference), known, reference);
    };
  }

  private static Model withWhitenedCosine(
      Model first, AuthorSamples known, CandidateReference reference) {
    ToDoubleFunction<WritingSample> cosine = reference.whitened().cosineWith(known.pooled());
    return questioned -> first.read(questioned).and(cosine.applyAsDouble(questioned));
  }

  private static Model againstRivals(AuthorSamples known, CandidateReference reference) {
    StandardizedVectorSpace style = StandardizedVectorSpace.of(reference.population(), STYLE);
    Model plain = new SmallReferenceScorer(style::cosineWith, known, reference);
    Model whitened = new SmallReferenceScorer(reference.whitened()::cosineWith, known, reference);
    return questioned -> plain.read(questioned).and(whitened.read(questioned).values);
  }

  private Model againstPosts(AuthorSamples known, CandidateReference reference) {
    Population population = reference.population();
    // Any two texts of a genre that the population lacks have a high cosine, so none is used here.
    Model grammar = lambdaG.model(known, reference);
    return questioned ->
        new RawScore(
            ReferenceKind.BUILT_IN,
            grammar.read(questioned).values[0],
            agreement(population.scaler(FeatureFamily.SHAPE), known.pooled(), questioned));
  }

  /** Compares two samples' differences with those that chance alone would give. */
  private static double agreement(
      FeatureScaler scaler, WritingSample known, WritingSample questioned) {
    int[] first = scaler.counts(known);
    int[] second = scaler.counts(questioned);
    double share =
        questioned.length(scaler.family) / (known.tokens + questioned.length(scaler.family));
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
  public Optional<Ranker> ranker(List<AuthorSamples> candidates, Population lineup) {
    PopulationMatrix rows = PopulationMatrix.of(lineup, CANDIDATES);
    KernelRidgeRanker ridge = new KernelRidgeRanker(rows::dots, lineup.boundaries());
    return Optional.of(questioned -> ridge.rank(rows.dots(questioned)));
  }

  @Override
  public boolean isThorough() {
    return true;
  }

  /** Many candidates teach the regression enough, and their ratios then only add noise. */
  @Override
  public boolean ranksByRatioToo(boolean manyCandidates) {
    return !manyCandidates;
  }

  @Override
  public List<Part> features() {
    return STYLE;
  }
}
