package dev.ductus.evaluation.authorship;

import com.google.common.primitives.Booleans;
import dev.ductus.BadInputException;
import dev.ductus.Score;
import dev.ductus.jobs.internal.Verifier;
import dev.ductus.metrics.measures.Measures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** PAN's measures, Cllr and error rates for a set of answers, by name and in a fixed order. */
public final class VerificationScores {
  /** A score of 0 or 1 in an answers file is read as this far from certainty. */
  private static final double CLOSEST = 1e-6;

  private VerificationScores() {}

  /** Measures a detector's ratios, answered as {@link Verifier#answer} would. */
  public static Map<String, Double> ofRatios(List<Score> ratios, List<Boolean> truth) {
    return measure(
        ratios.stream().mapToDouble(Verifier::answer).toArray(),
        ratios.stream().mapToDouble(ratio -> ratio.asDouble().orElse(0)).toArray(),
        truth);
  }

  /** Measures a submission. A problem with no answer counts as unanswered. */
  public static Map<String, Double> ofAnswers(
      Map<String, Double> answers, Map<String, Boolean> truth) {
    if (truth.keySet().stream().noneMatch(answers::containsKey)) {
      throw new BadInputException("No answer has the id of a problem in the truth");
    }
    double[] scores =
        truth.keySet().stream()
            .mapToDouble(id -> answers.getOrDefault(id, Measures.NO_ANSWER))
            .toArray();
    double[] ratios =
        IntStream.range(0, scores.length)
            .mapToDouble(i -> Math.max(CLOSEST, Math.min(1 - CLOSEST, scores[i])))
            .map(score -> Math.log10(score / (1 - score)))
            .toArray();
    return measure(scores, ratios, List.copyOf(truth.values()));
  }

  private static Map<String, Double> measure(
      double[] scores, double[] ratios, List<Boolean> answers) {
    if (!answers.contains(true) || !answers.contains(false)) {
      throw new BadInputException(
          "The measures need both same-author and different-author problems");
    }
    boolean[] truth = Booleans.toArray(answers);
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("problems", (double) scores.length);
    measures.put("unanswered", (double) Measures.unanswered(scores));
    measures.put("auc", Measures.auc(scores, truth));
    measures.put("c@1", Measures.cAt1(scores, truth));
    measures.put("f1", Measures.f1(scores, truth));
    measures.put("brier", Measures.brier(scores, truth));
    measures.put("f0.5u", Measures.f05u(scores, truth));
    measures.put("overall", Measures.overall(scores, truth));
    measures.put("auc*c@1", Measures.auc(scores, truth) * Measures.cAt1(scores, truth));
    measures.put("cllr", Measures.cllr(ratios, truth));
    measures.put("falseSame", errorRate(scores, truth, false));
    measures.put("falseDifferent", errorRate(scores, truth, true));
    measures.put("writersMatched", matched(ratios, truth, true));
    measures.put("strangersMatched", matched(ratios, truth, false));
    return measures;
  }

  private static double errorRate(double[] scores, boolean[] truth, boolean same) {
    return IntStream.range(0, scores.length)
        .filter(i -> truth[i] == same)
        .map(i -> (same ? scores[i] < Measures.NO_ANSWER : scores[i] > Measures.NO_ANSWER) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** Returns the share of the problems with one answer whose ratio is 2 or more. */
  private static double matched(double[] ratios, boolean[] truth, boolean same) {
    return IntStream.range(0, ratios.length)
        .filter(i -> truth[i] == same)
        .map(i -> ratios[i] >= Math.log10(2) ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
