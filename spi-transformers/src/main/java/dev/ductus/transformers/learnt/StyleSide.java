package dev.ductus.transformers.learnt;

/** One of a model's two styles. */
public enum StyleSide {
  /** The style of the corpus that {@code --from} named. */
  FROM("one: "),
  /** The style of the corpus that {@code --into} named. */
  INTO("two: ");

  private final String tag;

  StyleSide(String tag) {
    this.tag = tag;
  }

  /** Returns the other style. */
  public StyleSide other() {
    return this == FROM ? INTO : FROM;
  }

  /** Returns what the model reads in order to write a sentence in this style. */
  public String prompt(String sentence) {
    return tag + sentence;
  }
}
