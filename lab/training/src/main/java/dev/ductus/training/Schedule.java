package dev.ductus.training;

import dev.ductus.BadInputException;

/**
 * AdamW's settings. The learning rate climbs in a straight line, and then falls in one towards 0.
 *
 * @param steps how many updates there are
 * @param learningRate the peak rate
 * @param warmup the share of the steps that climb
 * @param weightDecay the decay of matrices; biases and norms have none
 * @param maxGradient the norm that the gradient is clipped to
 */
public record Schedule(
    int steps, double learningRate, double warmup, double weightDecay, double maxGradient) {

  /** Refuses values that cannot train. */
  public Schedule {
    if (steps < 1) {
      throw new BadInputException("Training needs at least one step, not " + steps);
    }
    if (!(learningRate > 0 && Double.isFinite(learningRate))) {
      throw new BadInputException("The learning rate must be above 0, not " + learningRate);
    }
    if (!(warmup >= 0 && warmup < 1 && weightDecay >= 0 && maxGradient > 0)) {
      throw new BadInputException("Warm-up, weight decay or clipping is out of range");
    }
  }

  /** Returns a schedule with 6% of warm-up, a decay of 0.01 and clipping at 1. */
  public static Schedule of(int steps, double learningRate) {
    return new Schedule(steps, learningRate, 0.06, 0.01, 1);
  }

  /** Returns the learning rate of a step, counted from 0. */
  public double rate(int step) {
    int climb = (int) (warmup * steps);
    return learningRate
        * (step < climb ? (step + 1.0) / (climb + 1) : (double) (steps - step) / (steps - climb));
  }
}
