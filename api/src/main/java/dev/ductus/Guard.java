package dev.ductus;

import java.util.Optional;

/**
 * A bound on a metric that every rewritten sentence must meet. The sentence is compared with the
 * pipeline's input, not with the step before, so drift cannot add up. An abstention is a veto.
 *
 * <pre>{@code
 * pipeline.guardedBy(Guard.atLeast(kit.metric("meaning"), 0.9));
 * }</pre>
 *
 * <p>A sentence that no edit touches is not scored. Immutable and thread-safe.
 */
public final class Guard {
  private final Metric metric;
  private final double bound;
  private final boolean lower;

  private Guard(Metric metric, double bound, boolean lower) {
    if (Double.isNaN(bound)) {
      throw new IllegalArgumentException("A guard's bound must be a number");
    }
    this.metric = metric;
    this.bound = bound;
    this.lower = lower;
  }

  /** Vetoes an edit that leaves its sentence scoring below {@code bound}. */
  public static Guard atLeast(Metric metric, double bound) {
    return new Guard(metric, bound, true);
  }

  /** Vetoes an edit that leaves its sentence scoring above {@code bound}. */
  public static Guard atMost(Metric metric, double bound) {
    return new Guard(metric, bound, false);
  }

  Metric metric() {
    return metric;
  }

  Optional<String> veto(Score score) {
    if (score instanceof Score.Abstention abstention) {
      return Optional.of(metric.provenance().id() + " abstained: " + abstention.reason());
    }
    double value = score.asDouble().orElseThrow();
    if (lower ? value >= bound : value <= bound) {
      return Optional.empty();
    }
    return Optional.of(
        metric.provenance().id() + " scored " + value + (lower ? ", below " : ", above ") + bound);
  }
}
