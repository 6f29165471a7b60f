package dev.ductus.detectors.changes.model;

import com.google.common.primitives.Doubles;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.VectorMath;
import java.util.List;
import java.util.Optional;

/**
 * Scores the runs of a document. A change of topic shows well where two texts were joined, and says
 * little of whether two people wrote them, so each question may have its own model.
 *
 * @param placer the log odds that a run is the passage, if the document has one
 * @param insertion the log odds that a run has another writer, if the rest resumes after it
 * @param takeover the same for a run that ends the document, as a new topic often does
 */
public record PassageScorer(BoostedModel placer, BoostedModel insertion, BoostedModel takeover) {
  /**
   * The scores of a scan.
   *
   * @param statistic the log odds of another writer, averaged over where the passage may be
   * @param chances for each run, the probability that it is the passage
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  public record Scores(double statistic, List<Run> runs, double[] chances) {
    /** Returns the likeliest run. */
    public Run best() {
      return runs.get(Doubles.indexOf(chances, Doubles.max(chances)));
    }
  }

  /** Scores a scan, unless no run has enough words on both sides. */
  public Optional<Scores> score(PassageScan scan) {
    List<Run> runs = scan.runs();
    if (runs.isEmpty()) {
      return Optional.empty();
    }
    double[] placed = new double[runs.size()];
    double[] judged = new double[runs.size()];
    for (int i = 0; i < placed.length; i++) {
      float[] features = scan.features(runs.get(i));
      placed[i] = placer.score(features);
      judged[i] = placed[i] + (scan.ends(runs.get(i)) ? takeover : insertion).score(features);
    }
    double statistic = VectorMath.logSumExp(judged) - VectorMath.logSumExp(placed);
    return Optional.of(new Scores(statistic, runs, VectorMath.softmax(placed)));
  }
}
