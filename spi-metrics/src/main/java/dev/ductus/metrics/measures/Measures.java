package dev.ductus.metrics.measures;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Measures of yes-or-no answers, as PAN and forensic science define them.
 *
 * <p>Each takes an answer and a truth for each case. Where the answers are scores from 0 to 1,
 * exactly {@link #NO_ANSWER} means that the case was left unanswered. No measure returns NaN:
 * arrays that are empty or of unequal length, a NaN, and a score out of range are all an {@link
 * IllegalArgumentException}.
 */
public final class Measures {
  /** The score of a case that was not answered. */
  public static final double NO_ANSWER = 0.5;

  private static final Set<Object> BINARY = Set.of(false, true, 0, 1);

  private Measures() {}

  /**
   * Returns the area under the ROC curve: the chance that a true case outscores a false one, with a
   * tie counted as half. Scores may be on any scale.
   *
   * @throws IllegalArgumentException unless there are cases of both kinds
   */
  public static double auc(double[] scores, boolean[] truth) {
    double[] yes = select(scores, truth, true);
    double[] no = select(scores, truth, false);
    Arrays.sort(yes);
    Arrays.sort(no);
    double wins = 0;
    int below = 0;
    int notAbove = 0;
    for (double score : yes) {
      while (below < no.length && no[below] < score) {
        below++;
      }
      while (notAbove < no.length && no[notAbove] <= score) {
        notAbove++;
      }
      wins += below / 2.0 + notAbove / 2.0;
    }
    return wins / yes.length / no.length;
  }

  /** Returns c@1: accuracy, with each unanswered case credited at the overall rate of success. */
  public static double cAt1(double[] scores, boolean[] truth) {
    Tally tally = Tally.of(scores, truth);
    double correct = tally.truePositives + tally.trueNegatives;
    return (correct + tally.unanswered * correct / scores.length) / scores.length;
  }

  /** Returns the F1 of the true class over the answered cases, or 0 with no true positive. */
  public static double f1(double[] scores, boolean[] truth) {
    Tally tally = Tally.of(scores, truth);
    return fScore(1, tally.truePositives, tally.falseNegatives, tally.falsePositives);
  }

  /** Returns F0.5u: F0.5 of the true class, with every unanswered case counted as a miss. */
  public static double f05u(double[] scores, boolean[] truth) {
    Tally tally = Tally.of(scores, truth);
    return fScore(
        0.5, tally.truePositives, tally.falseNegatives + tally.unanswered, tally.falsePositives);
  }

  /** Returns one minus the mean squared error. As at PAN, higher is better. */
  public static double brier(double[] scores, boolean[] truth) {
    checkProbabilities(scores, truth);
    double sum = 0;
    for (int i = 0; i < scores.length; i++) {
      double error = scores[i] - (truth[i] ? 1 : 0);
      sum += error * error;
    }
    return 1 - sum / scores.length;
  }

  /** Returns the mean of AUC, c@1, F1, F0.5u and Brier, by which PAN ranks verifiers. */
  public static double overall(double[] scores, boolean[] truth) {
    return (auc(scores, truth)
            + cAt1(scores, truth)
            + f1(scores, truth)
            + f05u(scores, truth)
            + brier(scores, truth))
        / 5;
  }

  /** Returns the number of scores that are {@link #NO_ANSWER}. */
  public static int unanswered(double[] scores) {
    return (int) Arrays.stream(scores).filter(score -> score == NO_ANSWER).count();
  }

  /**
   * Returns the log-likelihood-ratio cost, in bits. It is 0 for a perfect system, 1 for one that
   * never answers, and above 1 for one that misleads. An infinite wrong ratio costs infinity.
   *
   * @param log10Ratios base-10 log likelihood ratios, with 0 for no answer
   * @throws IllegalArgumentException unless there are cases of both kinds
   */
  public static double cllr(double[] log10Ratios, boolean[] truth) {
    double[] yes = select(log10Ratios, truth, true);
    double[] no = select(log10Ratios, truth, false);
    return (Arrays.stream(yes).map(ratio -> cost(-ratio)).sum() / yes.length
            + Arrays.stream(no).map(Measures::cost).sum() / no.length)
        / 2;
  }

  /**
   * Returns the mean F1 over the labels that occur among the answers or the truth. As at PAN,
   * labels that are booleans, or the integers 0 and 1, are always two: one that never occurs scores
   * 0.
   */
  public static <T> double macroF1(List<T> answers, List<T> truth) {
    checkSizes(answers.size(), truth.size());
    Map<T, Tally> tallies = new HashMap<>();
    for (int i = 0; i < truth.size(); i++) {
      Tally expected = tallies.computeIfAbsent(truth.get(i), label -> new Tally());
      if (answers.get(i).equals(truth.get(i))) {
        expected.truePositives++;
      } else {
        expected.falseNegatives++;
        tallies.computeIfAbsent(answers.get(i), label -> new Tally()).falsePositives++;
      }
    }
    boolean binary = BINARY.containsAll(tallies.keySet());
    return tallies.values().stream()
            .mapToDouble(t -> fScore(1, t.truePositives, t.falseNegatives, t.falsePositives))
            .sorted()
            .sum()
        / (binary ? Math.max(2, tallies.size()) : tallies.size());
  }

  /** Returns log2(1 + 10^x) without overflow. */
  private static double cost(double log10) {
    double x = log10 * Math.log(10);
    return (Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)))) / Math.log(2);
  }

  private static double fScore(double beta, int hits, int misses, int falseAlarms) {
    double weight = beta * beta;
    double credit = (1 + weight) * hits;
    return hits == 0 ? 0 : credit / (credit + weight * misses + falseAlarms);
  }

  private static double[] select(double[] scores, boolean[] truth, boolean kind) {
    checkSizes(scores.length, truth.length);
    double[] selected =
        IntStream.range(0, scores.length)
            .filter(i -> truth[i] == kind)
            .mapToDouble(i -> scores[i])
            .toArray();
    if (selected.length == 0) {
      throw new IllegalArgumentException("The measure needs both true and false cases");
    }
    if (Arrays.stream(selected).anyMatch(Double::isNaN)) {
      throw new IllegalArgumentException("A score is NaN");
    }
    return selected;
  }

  private static void checkProbabilities(double[] scores, boolean[] truth) {
    checkSizes(scores.length, truth.length);
    for (double score : scores) {
      if (!(score >= 0 && score <= 1)) {
        throw new IllegalArgumentException("A score must be from 0 to 1, not " + score);
      }
    }
  }

  private static void checkSizes(int answers, int truths) {
    if (answers != truths || answers == 0) {
      throw new IllegalArgumentException(answers + " answers for " + truths + " cases");
    }
  }

  private static final class Tally {
    int truePositives;
    int falsePositives;
    int trueNegatives;
    int falseNegatives;
    int unanswered;

    static Tally of(double[] scores, boolean[] truth) {
      checkProbabilities(scores, truth);
      Tally tally = new Tally();
      for (int i = 0; i < scores.length; i++) {
        if (scores[i] == NO_ANSWER) {
          tally.unanswered++;
        } else if (scores[i] > NO_ANSWER) {
          tally.truePositives += truth[i] ? 1 : 0;
          tally.falsePositives += truth[i] ? 0 : 1;
        } else {
          tally.falseNegatives += truth[i] ? 1 : 0;
          tally.trueNegatives += truth[i] ? 0 : 1;
        }
      }
      return tally;
    }
  }
}
