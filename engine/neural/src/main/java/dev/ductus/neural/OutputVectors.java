package dev.ductus.neural;

import dev.ductus.models.graph.Pooling;

/** Arithmetic on a network's output. Each method returns a new array. */
final class OutputVectors {
  private OutputVectors() {}

  static float[] unit(float[] vector) {
    double squares = 0;
    for (float x : vector) {
      squares += (double) x * x;
    }
    double length = Math.max(Math.sqrt(squares), 1e-12);
    float[] unit = new float[vector.length];
    for (int i = 0; i < unit.length; i++) {
      unit[i] = (float) (vector[i] / length);
    }
    return unit;
  }

  static float[] logSoftmax(float[] logits) {
    float top = logits[argmax(logits)];
    double sum = 0;
    for (float logit : logits) {
      sum += Math.exp(logit - top);
    }
    float total = (float) (top + Math.log(sum));
    float[] logs = new float[logits.length];
    for (int i = 0; i < logs.length; i++) {
      logs[i] = logits[i] - total;
    }
    return logs;
  }

  static float[] softmax(float[] logits) {
    float[] shares = logSoftmax(logits);
    for (int i = 0; i < shares.length; i++) {
      shares[i] = (float) Math.exp(shares[i]);
    }
    return shares;
  }

  static float[] sigmoid(float[] logits) {
    float[] chances = new float[logits.length];
    for (int i = 0; i < chances.length; i++) {
      chances[i] = (float) (1 / (1 + Math.exp(-logits[i])));
    }
    return chances;
  }

  static int argmax(float[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }

  static float[] pool(float[][] rows, Pooling pooling) {
    float[] pooled = rows[0].clone();
    for (int r = 1; r < rows.length && pooling != Pooling.FIRST; r++) {
      for (int i = 0; i < pooled.length; i++) {
        pooled[i] =
            pooling == Pooling.MAX
                ? Math.max(pooled[i], rows[r][i])
                : pooled[i] + (rows[r][i] - pooled[i]) / (r + 1);
      }
    }
    return pooled;
  }
}
