package dev.ductus.neural;

import dev.ductus.models.LanguageModel.Sampling;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;

/** Chooses one draft's tokens by min-p sampling (Nguyen et al., 2025). */
final class TokenSampler {
  private final Sampling sampling;
  private final Map<Integer, Double> bias;
  private final SplittableRandom random;

  TokenSampler(Sampling sampling, Map<Integer, Double> bias, int[] prompt) {
    this.sampling = sampling;
    this.bias = bias;
    long mixed = new SplittableRandom(sampling.seed()).nextLong();
    this.random = new SplittableRandom(mixed ^ Arrays.hashCode(prompt));
  }

  /** Returns the next token. {@code scratch} is as long as the ids that may be chosen. */
  int next(FloatBuffer logits, float[] scratch) {
    logits.get(0, scratch);
    bias.forEach((id, amount) -> scratch[id] += (float) Math.max(-1e4, Math.min(1e4, amount)));
    int best = 0;
    float most = scratch[0];
    for (int id = 1; id < scratch.length; id++) {
      if (scratch[id] > most) {
        best = id;
        most = scratch[id];
      }
    }
    if (sampling.temperature() == 0) {
      return best;
    }
    // Drawing among the tokens seen so far, by weight, needs only one pass.
    float least = (float) (most + sampling.temperature() * StrictMath.log(sampling.minShare()));
    double total = 0;
    for (int id = 0; id < scratch.length; id++) {
      if (scratch[id] >= least) {
        double weight = StrictMath.exp((scratch[id] - most) / sampling.temperature());
        total += weight;
        if (random.nextDouble() * total < weight) {
          best = id;
        }
      }
    }
    return best;
  }
}
