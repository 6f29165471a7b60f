package dev.ductus.evaluation.transfer;

import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.tone.NgramModel;
import dev.ductus.language.tone.NgramModel.Features;
import dev.ductus.language.tone.Ngrams;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Linear models with a ridge penalty, fitted by coordinate ascent on the dual. */
public enum Regression {
  /** Least squares, for ratings. */
  SQUARES,
  /** Logistic regression, for the classes 0 and 1. */
  LOGISTIC;

  private static final int SWEEPS = 20;

  /** Fits the texts as {@code view} shows them. The penalty is scikit-learn's alpha, or 1/C. */
  public NgramModel fit(
      Ngrams ngrams, List<Rated> examples, UnaryOperator<String> view, double penalty) {
    List<String> texts = examples.stream().map(Rated::text).map(view).toList();
    return NgramModel.fit(ngrams, texts, rows -> solve(rows, examples, ngrams.size(), penalty));
  }

  /** Returns a weight for each of {@code width} places, and then a bias. */
  float[] solve(List<Features> rows, List<Rated> examples, int width, double penalty) {
    float[] weights = new float[width + 1];
    double[] duals = new double[rows.size()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, rows.size()).boxed().toList());
    Random random = new Random(0);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      Cancellation.check();
      Collections.shuffle(order, random);
      for (int i : order) {
        Features row = rows.get(i);
        double squares = 1;
        for (float value : row.values()) {
          squares += value * value;
        }
        double move = move(examples.get(i).value(), row.dot(weights), duals[i], squares / penalty);
        duals[i] += move;
        float step = (float) (move / penalty);
        weights[width] += step;
        for (int k = 0; k < row.places().length; k++) {
          weights[row.places()[k]] += step * row.values()[k];
        }
      }
    }
    return weights;
  }

  /** Returns the change that makes a dual equal its residual, once the prediction has moved too. */
  private double move(double truth, double prediction, double dual, double leverage) {
    if (this == SQUARES) {
      return (truth - prediction - dual) / (1 + leverage);
    }
    double low = truth - 1 - dual;
    double high = truth - dual;
    for (int i = 0; i < 16; i++) {
      double middle = (low + high) / 2;
      if (dual + middle > truth - 1 / (1 + Math.exp(-prediction - leverage * middle))) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return (low + high) / 2;
  }
}
