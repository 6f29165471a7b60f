package dev.ductus.neural;

/** Gives way to {@link dev.ductus.models.Precision}. */
public enum Precision {
  FULL,
  INT8
}
