package dev.ductus.detectors.verifiers.methods;

/** What a method measured for one text and one writer, before calibration. */
public final class RawScore {
  public final ReferenceKind referenceKind;
  public final double[] values;

  RawScore(ReferenceKind referenceKind, double... values) {
    this.referenceKind = referenceKind;
    this.values = values;
  }
}
