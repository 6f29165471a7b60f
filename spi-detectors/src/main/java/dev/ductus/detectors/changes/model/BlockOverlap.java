package dev.ductus.detectors.changes.model;

import dev.ductus.spi.Cancellation;
import java.util.List;

/** How much each two blocks of a document have in common, in one channel. */
final class BlockOverlap {
  /** How many features {@link #describe} adds, and how many of the first give the plain overlap. */
  static final int FEATURES = 9;

  static final int LEVELS = 2;

  /** Keeps a ratio finite, as a share of the document's mean overlap. */
  private static final double SMOOTHING = 0.1;

  private final List<WeightedBlock> blocks;
  private final int n;

  /** For each block, the running sum of its dot products with the others. */
  private final double[][] dots;

  private final double[] masses;
  private final double floor;

  BlockOverlap(List<WeightedBlock> blocks, int channel) {
    this.blocks = blocks;
    n = blocks.size();
    dots = new double[n][n + 1];
    masses = new double[n + 1];
    for (int i = 0; i < n; i++) {
      Cancellation.check();
      masses[i + 1] = masses[i] + blocks.get(i).mass(channel);
      for (int j = 0; j < i; j++) {
        dots[i][j + 1] = blocks.get(i).dot(blocks.get(j), channel);
        dots[j][i + 1] = dots[i][j + 1];
      }
    }
    Ratio all = new Ratio();
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        dots[i][j + 1] += dots[i][j];
      }
      all.add(dots[i][n], mass(i) * (masses[n] - mass(i)));
    }
    floor = SMOOTHING * all.value() + 1e-4;
  }

  /** A sum of dot products over the sum of the pairs' masses. */
  private static final class Ratio {
    double dot;
    double mass;

    Ratio add(double moreDot, double moreMass) {
      dot += moreDot;
      mass += moreMass;
      return this;
    }

    boolean known() {
      return mass > 1e-6;
    }

    double value() {
      return known() ? dot / mass : 0;
    }
  }

  private double mass(int block) {
    return masses[block + 1] - masses[block];
  }

  /** Returns the logarithm of one overlap over another, or 0 where there are no pairs. */
  private double contrast(Ratio a, Ratio b) {
    return a.known() && b.known() ? Math.log((a.value() + floor) / (b.value() + floor)) : 0;
  }

  private Ratio pair(int i, int j) {
    return i < 0 || j >= n
        ? new Ratio()
        : new Ratio().add(dots[i][j + 1] - dots[i][j], mass(i) * mass(j));
  }

  /**
   * Describes how much more the blocks of a run, and those of the rest, share among themselves than
   * with the other side.
   *
   * @param size how much evidence the two sides' lengths allow, 1 for 100 words against very many
   */
  void describe(Run run, boolean runIsShorter, double size, FeatureRow row) {
    Ratio inside = new Ratio();
    Ratio outside = new Ratio();
    Ratio across = new Ratio();
    double runMass = masses[run.end()] - masses[run.start()];
    double[] loosest = {2, 2};
    for (int i = 0; i < n; i++) {
      boolean within = run.contains(i);
      double toRun = dots[i][run.end()] - dots[i][run.start()];
      double ownDot = within ? toRun : dots[i][n] - toRun;
      double sideMass = within ? runMass : masses[n] - runMass;
      Ratio own = new Ratio().add(ownDot, mass(i) * (sideMass - mass(i)));
      Ratio other = new Ratio().add(dots[i][n] - ownDot, mass(i) * (masses[n] - sideMass));
      (within ? inside : outside).add(own.dot, own.mass);
      across.add(other.dot, other.mass);
      // A block that is more like the other side shows that the run's edges are wrong.
      int side = within == runIsShorter ? 0 : 1;
      double belonging = contrast(own, other) * Math.sqrt(blocks.get(i).words / 100.0);
      loosest[side] = Math.min(loosest[side], belonging);
    }
    double cohesion =
        contrast(new Ratio().add(inside.dot + outside.dot, inside.mass + outside.mass), across);
    double level = Math.sqrt(across.value());
    row.add(level).add(level * size).add(cohesion).add(cohesion * size);
    row.add(contrast(runIsShorter ? inside : outside, across));
    row.add(contrast(runIsShorter ? outside : inside, across));
    row.add(loosest[0]).add(loosest[1]);
    Ratio before = pair(run.start() - 1, run.start());
    Ratio after = pair(run.end() - 1, run.end());
    row.add(contrast(before.add(after.dot, after.mass), across));
  }
}
