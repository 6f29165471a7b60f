package dev.ductus.transformers.style;

/**
 * A rewrite of one sentence.
 *
 * @param text the sentence as it would stand in the document
 * @param doubt how far its maker ranks it below its best, on the scale of a cosine
 */
record Draft(String text, Origin origin, double doubt) {
  /** What made a draft. */
  enum Origin {
    RULES("by rule"),
    INFILLING("with words that a language model chose from a list"),
    ADAPTER("with a T5 adapter");

    final String description;

    Origin(String description) {
      this.description = description;
    }
  }

  @Override
  public String toString() {
    return "Draft[" + origin + ", " + text.length() + " characters]";
  }
}
