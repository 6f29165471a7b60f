package dev.ductus.transformers.learnt;

import static dev.ductus.learning.VectorMath.sigmoid;

import dev.ductus.learning.AdaGradWeights;
import dev.ductus.models.tensor.Weight;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Tells two styles apart, by logistic regression on hashed terms and pairs of terms. */
public final class StyleClassifier {
  private static final int BITS = 18;
  static final int SIZE = 1 << BITS;

  private static final int EPOCHS = 4;
  private static final float RATE = 0.25f;
  private static final float DAMPING = 1;

  private final float[] weights;

  StyleClassifier(float[] weights) {
    this.weights = weights;
  }

  /** Fits a classifier with AdaGrad. The two styles weigh the same, whatever their sizes. */
  public static StyleClassifier fit(List<String> from, List<String> into, long seed) {
    record Example(String sentence, int label, double weight) {}
    double half = (from.size() + into.size()) / 2.0;
    List<Example> examples = new ArrayList<>();
    from.forEach(sentence -> examples.add(new Example(sentence, 0, half / from.size())));
    into.forEach(sentence -> examples.add(new Example(sentence, 1, half / into.size())));
    AdaGradWeights weights = new AdaGradWeights(SIZE, RATE, DAMPING);
    Random random = new Random(seed);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(examples, random);
      for (Example example : examples) {
        Cancellation.check();
        int[] features = features(example.sentence());
        double error = example.label() - sigmoid(weights.sum(features));
        weights.update(features, (float) (example.weight() * error));
      }
    }
    return new StyleClassifier(weights.toArray());
  }

  /** Returns the probability that a sentence is in the style {@code side} and not the other. */
  public double probability(String sentence, StyleSide side) {
    double logit = 0;
    for (int feature : features(sentence)) {
      logit += weights[feature];
    }
    return sigmoid(side == StyleSide.INTO ? logit : -logit);
  }

  Weight weights() {
    return Weight.of(weights, SIZE);
  }

  /** The hashing is part of the stored format. */
  private static int[] features(String sentence) {
    List<String> terms = TermSplitter.of(sentence);
    int[] features = new int[2 * terms.size() + 1];
    for (int i = 0; i < terms.size(); i++) {
      features[2 * i + 1] = slot(terms.get(i));
      features[2 * i + 2] = slot((i == 0 ? "" : terms.get(i - 1)) + " " + terms.get(i));
    }
    return features;
  }

  private static int slot(String feature) {
    return (feature.hashCode() * 0x9E3779B9) >>> (Integer.SIZE - BITS);
  }
}
