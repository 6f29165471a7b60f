package dev.ductus.detectors.verifiers;

/** What a method measured for one text and one writer, before calibration. */
final class Reading {
  final Condition condition;
  final double[] values;

  Reading(Condition condition, double... values) {
    this.condition = condition;
    this.values = values;
  }
}
