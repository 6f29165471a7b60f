package dev.ductus.training;

import dev.ductus.BadInputException;

/**
 * Which of a base model's weights training changes. A head is always trained in full.
 *
 * @param frozenLayers how many of the lowest layers stay as they are, along with the embeddings, or
 *     -1 if even the embeddings train. Their output is cached, so later epochs skip them
 * @param rank the rank of the LoRA factors on each linear layer above those, or 0 to train the
 *     layers' own weights
 */
public record Tuning(int frozenLayers, int rank) {
  /** Refuses negative sizes. */
  public Tuning {
    if (frozenLayers < -1 || rank < 0) {
      throw new BadInputException("Frozen layers and the LoRA rank cannot be negative");
    }
  }

  /** Trains every weight. */
  public static Tuning full() {
    return new Tuning(-1, 0);
  }

  /** Trains LoRA factors in every layer. */
  public static Tuning lora(int rank) {
    return new Tuning(0, rank);
  }

  /** Returns this tuning with the embeddings and the lowest {@code layers} frozen. */
  public Tuning freezing(int layers) {
    return new Tuning(layers, rank);
  }
}
