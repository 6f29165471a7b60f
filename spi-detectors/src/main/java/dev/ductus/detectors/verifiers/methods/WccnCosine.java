package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.PopulationMatrix;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.Wccn;
import java.util.List;

/**
 * A cosine with the known writing that discounts how the reference's authors vary from one text to
 * their next, which is in topic and genre. The case's own writers play no part in the discount.
 */
final class WccnCosine implements VerificationMethod.Model {
  /**
   * The widest spread of strangers' cosines in ordinary prose. Formulaic texts vary in few ways, so
   * their cosines spread wider by chance, and are scaled down to this.
   */
  private static final double WIDEST = 0.05;

  private final CandidateReference reference;
  private final PopulationMatrix rows;
  private final Wccn wccn;
  private final Wccn.Cosines cosines;
  private final float[] dense;
  private final Wccn.Projection known;
  private final CohortNormalizer cohort;

  WccnCosine(List<Part> parts, WritingSample sample, CandidateReference reference) {
    this.reference = reference;
    Population population = reference.population();
    rows = PopulationMatrix.of(population, parts);
    wccn =
        population.memo.get(
            List.of(Wccn.class, parts), () -> new Wccn(rows::dots, population.boundaries()));
    cosines = wccn.without(reference.excluded());
    dense = rows.space.dense(sample);
    known = project(sample);
    cohort = cohort(known);
  }

  /** Returns how far the cosine is above other people's, in its own units and in deviations. */
  @Override
  public RawScore read(WritingSample questioned) {
    Wccn.Projection other = project(questioned);
    double cosine = cosines.between(known, other, rows.space.vector(questioned).dot(dense));
    CohortNormalizer theirs = cohort(other);
    double widening = Math.max(1, (cohort.spread() + theirs.spread()) / 2 / WIDEST);
    return new RawScore(
        reference.referenceKind(),
        (cosine - theirs.median()) / widening,
        CohortNormalizer.standOut(cosine, cohort, theirs));
  }

  private Wccn.Projection project(WritingSample sample) {
    return sample.memo.get(wccn, () -> wccn.project(rows.dots(sample)));
  }

  private CohortNormalizer cohort(Wccn.Projection projection) {
    return CohortNormalizer.of(cosines.withExamples(projection), reference.excluded());
  }
}
