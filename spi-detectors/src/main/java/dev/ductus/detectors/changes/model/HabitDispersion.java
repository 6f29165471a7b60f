package dev.ductus.detectors.changes.model;

/**
 * How unevenly one habit falls on two texts. Given its total, its split is beta-binomial, and less
 * concentrated for two writers than for one. Conditioning on the total means that no usual rate has
 * to be known, and rates are what differs most between kinds of text.
 *
 * @param together the concentration when one writer wrote both
 * @param apart the concentration when two did
 */
public record HabitDispersion(float together, float apart) {
  /**
   * Returns the log likelihood of a split, up to a constant, where a share of the words is left.
   */
  public static double logLikelihood(int left, int right, double share, double concentration) {
    return logRising(concentration * share, left)
        + logRising(concentration * (1 - share), right)
        - logRising(concentration, left + right);
  }

  /** Returns the logarithm of x (x + 1) ... (x + n - 1). */
  private static double logRising(double x, int n) {
    int exact = Math.min(n, 12);
    double product = 1;
    for (int i = 0; i < exact; i++) {
      product *= x + i;
    }
    return Math.log(product) + (n == exact ? 0 : stirling(x + n) - stirling(x + exact));
  }

  private static double stirling(double x) {
    return (x - 0.5) * Math.log(x) - x + 1 / (12 * x);
  }

  /** Habits are not independent, so much evidence counts for less than its sum. */
  static double discounted(double sum) {
    return Math.signum(sum) * Math.log1p(Math.abs(sum) / 2);
  }

  /** Returns the log likelihood ratio of two writers to one. */
  double evidence(int left, int right, double share) {
    return left + right < 2 || apart >= together
        ? 0
        : logLikelihood(left, right, share, apart) - logLikelihood(left, right, share, together);
  }
}
