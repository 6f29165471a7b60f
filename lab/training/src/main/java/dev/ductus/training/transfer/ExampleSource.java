package dev.ductus.training.transfer;

/** A source of training examples, which an ablation can switch off. */
public enum ExampleSource {
  /** Rebuilding sentences from noised copies, before the rest starts. */
  DENOISING,
  /** Pairs of like sentences, mined from the two corpora. */
  EXTRACTION,
  /** Real sentences paired with the model's own rewrites of them. */
  BACK_TRANSLATION,
  /** Real sentences paired with copies that have the other style's words. The paper has none. */
  SWAPS
}
