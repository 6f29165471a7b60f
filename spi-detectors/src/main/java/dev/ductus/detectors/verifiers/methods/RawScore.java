package dev.ductus.detectors.verifiers.methods;

import com.google.common.primitives.Doubles;

/** What a method measured for one text and one writer, before calibration. */
public final class RawScore {
  public final ReferenceKind referenceKind;
  public final double[] values;

  public RawScore(ReferenceKind referenceKind, double... values) {
    this.referenceKind = referenceKind;
    this.values = values;
  }

  /** Returns this score with more values. Curves learnt without them read the others as before. */
  public RawScore and(double... more) {
    return new RawScore(referenceKind, Doubles.concat(values, more));
  }
}
