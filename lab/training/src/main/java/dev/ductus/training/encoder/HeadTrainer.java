package dev.ductus.training.encoder;

import com.google.common.collect.Lists;
import dev.ductus.Settings;
import dev.ductus.detectors.style.model.ProjectionHead;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Runs Adam over episodes, with a short warm-up and a rate that falls to nothing. */
final class HeadTrainer {
  private static final int EPISODES_PER_STEP = 32;
  private static final int LEAST_STEPS = 200;
  private static final double LEARNING_RATE = 2e-3;
  private static final double WARM_UP = 0.1;

  private HeadTrainer() {}

  static void train(
      ProjectionHead head,
      Function<String, ProjectionHead.Pass> forward,
      List<Episode> episodes,
      EncoderRecipe recipe,
      Settings settings) {
    int sources = 1 + episodes.stream().mapToInt(Episode::source).max().orElseThrow();
    Adam weights = new Adam(head.weights());
    Adam link = new Adam(new float[2 * sources]);
    List<Episode> order = new ArrayList<>(episodes);
    List<List<Episode>> batches = Lists.partition(order, EPISODES_PER_STEP);
    Random random = new Random(settings.seed());
    // A few passes over a small set would leave the weights close to their random start.
    int steps = Math.max(LEAST_STEPS, recipe.epochs() * batches.size());
    for (int step = 0; step < steps; step++) {
      Cancellation.check();
      if (step % batches.size() == 0) {
        Collections.shuffle(order, random);
      }
      for (Episode episode : batches.get(step % batches.size())) {
        List<ProjectionHead.Pass> passes = episode.windows().stream().map(forward).toList();
        float[][] vectors =
            passes.stream().map(ProjectionHead.Pass::vector).toArray(float[][]::new);
        var objective =
            new EpisodeLoss(recipe.task(), episode, vectors, link.values, link.gradient);
        for (int i = 0; i < vectors.length; i++) {
          passes.get(i).backward(objective.slopes[i], weights.gradient);
        }
      }
      double done = (step + 0.5) / steps;
      double rate = LEARNING_RATE * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
      weights.step(rate);
      link.step(rate);
      settings.progress().update("Training", step + 1, steps);
    }
  }

  private static final class Adam {
    final float[] values;
    final float[] gradient;
    private final double[] mean;
    private final double[] square;
    private int steps;

    Adam(float[] values) {
      this.values = values;
      this.gradient = new float[values.length];
      this.mean = new double[values.length];
      this.square = new double[values.length];
    }

    void step(double rate) {
      steps++;
      double size =
          rate * Math.sqrt(1 - StrictMath.pow(0.999, steps)) / (1 - StrictMath.pow(0.9, steps));
      for (int i = 0; i < values.length; i++) {
        mean[i] += 0.1 * (gradient[i] - mean[i]);
        square[i] += 0.001 * ((double) gradient[i] * gradient[i] - square[i]);
        values[i] -= (float) (size * mean[i] / (Math.sqrt(square[i]) + 1e-6));
      }
      Arrays.fill(gradient, 0);
    }
  }
}
