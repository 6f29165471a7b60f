package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.PopulationMatrix;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Tells candidates apart by kernel ridge regression: each against the rest, in one inversion. */
final class Ridge implements VerificationMethod.Ranker {
  private static final double RIDGE = 0.2;

  /** The square of a constant feature, large enough to leave the intercept all but free. */
  private static final double INTERCEPT = 10;

  private static final double MOST_CORRECTION = 1.25;

  private final PopulationMatrix rows;
  private final double[][] weights;
  private final double[] offsets;

  Ridge(Population lineup, List<Part> parts) {
    rows = PopulationMatrix.of(lineup, parts);
    DMatrixRMaj inverse = rows.gram();
    Arrays.setAll(inverse.data, i -> inverse.data[i] + INTERCEPT);
    Matrices.invert(inverse, RIDGE);
    weights = new double[lineup.authors()][lineup.pieces.size()];
    offsets = new double[lineup.authors()];
    double[] squaredNorms = new double[lineup.authors()];
    for (int author = 0; author < lineup.authors(); author++) {
      double[] alpha = weights[author];
      for (int piece = lineup.start(author); piece < lineup.end(author); piece++) {
        Matrices.addRow(alpha, 1, inverse, piece);
      }
      double total = Arrays.stream(alpha).sum();
      double squares =
          Arrays.stream(alpha, lineup.start(author), lineup.end(author)).sum()
              - RIDGE * Arrays.stream(alpha).map(a -> a * a).sum()
              - INTERCEPT * total * total;
      squaredNorms[author] = Math.max(1e-9, squares);
      offsets[author] = INTERCEPT * total - heldOutMean(lineup, author, alpha, inverse);
    }
    // Dividing by the norm gives a cosine. That still grows with the norm, and so with the author's
    // number of texts, which is corrected too, within limits: the correction magnifies noise.
    double meanNorm = Arrays.stream(squaredNorms).map(Math::sqrt).average().orElseThrow();
    for (int author = 0; author < lineup.authors(); author++) {
      double norm = Math.sqrt(squaredNorms[author]);
      double factor =
          Math.max(1 / MOST_CORRECTION, Math.min(MOST_CORRECTION, meanNorm / norm)) / norm;
      double[] alpha = weights[author];
      offsets[author] *= factor;
      Arrays.setAll(alpha, i -> alpha[i] * factor);
    }
  }

  /**
   * Returns the output for a piece that was left out, with every author counted alike. Measured
   * from there, a candidate gains nothing by having more texts.
   */
  private static double heldOutMean(
      Population lineup, int author, double[] alpha, DMatrixRMaj inverse) {
    double mean = 0;
    for (int other = 0; other < lineup.authors(); other++) {
      int size = lineup.end(other) - lineup.start(other);
      for (int piece = lineup.start(other); piece < lineup.end(other); piece++) {
        // An author's only piece cannot be left out.
        double error = alpha[piece] * (size > 1 ? 1 / inverse.get(piece, piece) : RIDGE);
        mean += ((other == author ? 1 : 0) - error) / size;
      }
    }
    return mean / lineup.authors();
  }

  @Override
  public double[] rank(WritingSample questioned) {
    float[] dots = rows.dots(questioned);
    double[] scores = offsets.clone();
    for (int author = 0; author < scores.length; author++) {
      for (int piece = 0; piece < dots.length; piece++) {
        scores[author] += weights[author][piece] * dots[piece];
      }
    }
    return scores;
  }
}
