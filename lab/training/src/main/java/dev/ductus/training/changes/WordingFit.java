package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.HashedWordingModel;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.learning.AdaGradWeights;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;

/** Fits the wording model by AdaGrad. */
final class WordingFit {
  private static final int EPOCHS = 2;
  private static final float RATE = 0.12f;
  private static final float DAMPING = 0.5f;
  private static final float STEP = 1 / 48f;

  /** A set's share of changes is given to the model, so that it need not learn the set's words. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Boundary(int[][] features, boolean change, int lot, float prior) {}

  private final List<Boundary> boundaries = new ArrayList<>();

  WordingFit(List<TrainingDocument> examples, long seed) {
    Map<Object, double[]> counts = new HashMap<>();
    for (TrainingDocument example : examples) {
      double[] count = counts.computeIfAbsent(set(example), set -> new double[] {1, 1});
      example.changes().forEach(change -> count[change ? 1 : 0]++);
    }
    for (TrainingDocument example : examples) {
      double[] count = counts.getOrDefault(set(example), new double[] {1, 1});
      float prior = (float) Math.log(count[1] / count[0]);
      List<UnitFeatures> units = UnitFeatures.of(example.units());
      for (int i = 0; i < example.changes().size(); i++) {
        int[][] features =
            HashedWordingModel.features(units.get(i), units.get(i + 1), example.unit());
        boundaries.add(new Boundary(features, example.changes().get(i), example.lot(), prior));
      }
    }
    Collections.shuffle(boundaries, new Random(seed));
  }

  private static Object set(TrainingDocument example) {
    return List.of(example.unit(), example.topic());
  }

  /** Fits to the documents in some of the lots. */
  HashedWordingModel fit(IntPredicate lots) {
    AdaGradWeights learnt = new AdaGradWeights(HashedWordingModel.BUCKETS, RATE, DAMPING);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Cancellation.check();
      for (Boundary boundary : boundaries) {
        if (lots.test(boundary.lot())) {
          learn(boundary, learnt);
        }
      }
    }
    float[] exact = learnt.toArray();
    byte[] weights = new byte[HashedWordingModel.BUCKETS];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (byte) Math.max(-127, Math.min(127, Math.round(exact[i] / STEP)));
    }
    return new HashedWordingModel(weights, STEP);
  }

  private static void learn(Boundary boundary, AdaGradWeights weights) {
    double odds = boundary.prior();
    for (int[] sort : boundary.features()) {
      odds += weights.sum(sort) * HashedWordingModel.value(sort.length);
    }
    float error = (float) ((boundary.change() ? 1 : 0) - VectorMath.sigmoid(odds));
    for (int[] sort : boundary.features()) {
      weights.update(sort, error * HashedWordingModel.value(sort.length));
    }
  }
}
