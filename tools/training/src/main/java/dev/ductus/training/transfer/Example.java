package dev.ductus.training.transfer;

import dev.ductus.transformers.learnt.Side;

/** Something to learn: asked for the style {@code side}, to turn a source into a real sentence. */
record Example(String source, String target, Side side) {
  @Override
  public String toString() {
    return "Example[" + side + "]";
  }
}
