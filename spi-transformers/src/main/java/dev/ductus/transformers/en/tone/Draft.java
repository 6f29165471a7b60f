package dev.ductus.transformers.en.tone;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A rewrite of one sentence.
 *
 * @param text the sentence as it would stand in the document
 * @param doubt how far its maker ranks it below its best, on the scale of a cosine
 */
record Draft(String text, Origin origin, double doubt) {
  /** What made a draft. */
  enum Origin {
    CONVENTIONS("by its conventions of typing"),
    RULES("by rule"),
    ADAPTER("with a trained model");

    final String description;

    Origin(String description) {
      this.description = description;
    }
  }

  static final double DOUBT_PER_RANK = 0.015;

  /** Returns drafts that are each in more doubt than the one before. */
  static List<Draft> ranked(List<String> texts, Origin origin) {
    List<String> distinct = texts.stream().distinct().toList();
    return IntStream.range(0, distinct.size())
        .mapToObj(i -> new Draft(distinct.get(i), origin, DOUBT_PER_RANK * i))
        .toList();
  }

  /** Returns such drafts by rule. */
  static List<Draft> byRule(List<String> texts) {
    return ranked(texts, Origin.RULES);
  }

  @Override
  public String toString() {
    return "Draft[" + origin + ", " + text.length() + " characters]";
  }
}
