package dev.ductus.evaluation.encoder;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Doubles;
import dev.ductus.metrics.measures.Measures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects similarities of pairs whose truth is known. */
final class SimilarityTrials {
  private final List<Double> similarities = new ArrayList<>();
  private final List<Boolean> truth = new ArrayList<>();

  void add(double similarity, boolean sameAuthor) {
    similarities.add(similarity);
    truth.add(sameAuthor);
  }

  /** Returns the AUC, which exists only if there are pairs of both kinds. */
  Optional<Measurement> auc(String task) {
    if (!truth.contains(true) || !truth.contains(false)) {
      return Optional.empty();
    }
    double auc = Measures.auc(Doubles.toArray(similarities), Booleans.toArray(truth));
    return Optional.of(new Measurement(task, "AUC", auc, truth.size()));
  }

  /** Returns 1 if the right choice scores higher, and for a tie what a coin would earn. */
  static double credit(double right, double wrong) {
    return (1 + Math.signum(right - wrong)) / 2;
  }
}
