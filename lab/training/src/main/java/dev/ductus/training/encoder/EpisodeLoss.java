package dev.ductus.training.encoder;

import dev.ductus.learning.VectorMath;
import dev.ductus.training.encoder.Episode.Pair;

/** One episode's loss, and its slope in each vector and in the logistic task's own weights. */
final class EpisodeLoss {
  private static final double MARGIN = 0.5;
  private static final double FIRST_SCALE = 6;
  private static final double FIRST_THRESHOLD = 0.3;
  private static final double LINK_GAIN = 5;
  private static final double ORDER_SCALE = 30;
  private static final double RIVALRY_SCALE = 8;
  private static final double RIVALRY_MARGIN = 0.3;

  private final Episode episode;
  private final float[][] vectors;
  final float[][] slopes;
  double loss;

  /**
   * Computes the loss of unit vectors.
   *
   * @param link a scale and a threshold for each source, as offsets from their first values
   * @param linkGradient where the slope in those is added
   */
  EpisodeLoss(
      EncoderTask task, Episode episode, float[][] vectors, float[] link, float[] linkGradient) {
    this.episode = episode;
    this.vectors = vectors;
    this.slopes = new float[vectors.length][vectors[0].length];
    if (episode.pairs().isEmpty()) {
      restyled();
    }
    for (Pair pair : episode.pairs()) {
      switch (task) {
        case CONTRASTIVE -> contrastive(pair);
        case TRIPLET -> triplets(pair);
        case LOGISTIC -> logistic(pair, link, linkGradient);
      }
    }
  }

  private void contrastive(Pair pair) {
    double distance = 1 - cosine(pair.first(), pair.second());
    double excess = pair.same() ? distance : -Math.max(0, MARGIN - distance);
    double weight = episode.weight() * pair.weight();
    loss += weight * excess * excess / 2;
    push(pair.first(), pair.second(), -weight * excess);
  }

  private void triplets(Pair same) {
    for (Pair other : episode.pairs()) {
      if (same.same() && !other.same() && same.touches(other)) {
        double excess =
            MARGIN + cosine(other.first(), other.second()) - cosine(same.first(), same.second());
        if (excess > 0) {
          double weight = episode.weight() * same.weight() * other.weight();
          loss += weight * excess;
          push(same.first(), same.second(), -weight);
          push(other.first(), other.second(), weight);
        }
      }
    }
  }

  private void logistic(Pair pair, float[] link, float[] linkGradient) {
    int at = 2 * episode.source();
    double scale = FIRST_SCALE + LINK_GAIN * link[at];
    double above = cosine(pair.first(), pair.second()) - FIRST_THRESHOLD - LINK_GAIN * link[at + 1];
    double sign = pair.same() ? 1 : -1;
    double slope = sign * prefer(sign * scale * above, pair.weight());
    push(pair.first(), pair.second(), slope * scale);
    linkGradient[at] += (float) (slope * above * LINK_GAIN);
    linkGradient[at + 1] -= (float) (slope * scale * LINK_GAIN);
  }

  /** Windows 0 and 1 are one sentence in two styles, and 2 and 3 are another in the same two. */
  private void restyled() {
    double order = cosine(0, 2) + cosine(1, 3) - cosine(0, 3) - cosine(1, 2);
    double slope = ORDER_SCALE * prefer(ORDER_SCALE * order, 1);
    push(0, 2, slope);
    push(1, 3, slope);
    push(0, 3, -slope);
    push(1, 2, -slope);
    for (int anchor = 0; anchor < 4; anchor++) {
      int sameContent = anchor ^ 1;
      int sameStyle = anchor ^ 2;
      double lead = cosine(anchor, sameStyle) - cosine(anchor, sameContent);
      double pull =
          RIVALRY_SCALE
              * prefer(
                  RIVALRY_SCALE * (lead - RIVALRY_MARGIN * episode.rivalry()),
                  episode.rivalry() / 4);
      push(anchor, sameStyle, pull);
      push(anchor, sameContent, -pull);
    }
  }

  /** Adds the log loss of a logit that should be high, and returns its slope. */
  private double prefer(double logit, double weight) {
    double share = episode.weight() * weight;
    loss += share * (Math.max(0, -logit) + StrictMath.log1p(StrictMath.exp(-Math.abs(logit))));
    return -share / (1 + StrictMath.exp(logit));
  }

  private double cosine(int first, int second) {
    return VectorMath.dot(vectors[first], vectors[second]);
  }

  private void push(int first, int second, double slope) {
    VectorMath.addScaled(slopes[first], (float) slope, vectors[second]);
    VectorMath.addScaled(slopes[second], (float) slope, vectors[first]);
  }
}
