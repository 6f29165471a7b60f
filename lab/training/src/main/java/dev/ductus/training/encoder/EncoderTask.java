package dev.ductus.training.encoder;

/** What the encoder learns from texts whose authors are known. */
public enum EncoderTask {
  /** The paper's verification task: pull pairs together, or push them 0.5 apart. */
  CONTRASTIVE,
  /** The paper's contrastive verification task: the anchor's author must be nearer by 0.5. */
  TRIPLET,
  /** Predict "same author" from the cosine, with a scale and threshold for each data set. */
  LOGISTIC
}
