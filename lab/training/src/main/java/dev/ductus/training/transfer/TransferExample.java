package dev.ductus.training.transfer;

import dev.ductus.transformers.learnt.StyleSide;

/** Something to learn: asked for the style {@code side}, to turn a source into a real sentence. */
record TransferExample(String source, String target, StyleSide side) {
  @Override
  public String toString() {
    return "TransferExample[" + side + "]";
  }
}
