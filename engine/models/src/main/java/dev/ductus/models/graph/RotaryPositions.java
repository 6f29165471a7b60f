package dev.ductus.models.graph;

/**
 * Rotary position embedding. Column {@code i} of a head pairs with column {@code i + width / 2}.
 *
 * @param width the width of a head
 * @param base the wavelengths rise from one position to about this many, times two pi
 */
public record RotaryPositions(int width, double base) {
  /** Returns each pair's angle at position 1, rounded as PyTorch rounds it. */
  public float[] frequencies() {
    float[] frequencies = new float[width / 2];
    for (int pair = 0; pair < frequencies.length; pair++) {
      frequencies[pair] = 1 / (float) Math.pow(base, 2f * pair / width);
    }
    return frequencies;
  }

  /** Returns the angle of each pair at each position. */
  public float[] angles(int[] positions) {
    float[] frequencies = frequencies();
    float[] angles = new float[positions.length * frequencies.length];
    for (int i = 0; i < angles.length; i++) {
      angles[i] = positions[i / frequencies.length] * frequencies[i % frequencies.length];
    }
    return angles;
  }
}
