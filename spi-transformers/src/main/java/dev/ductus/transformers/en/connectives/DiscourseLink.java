package dev.ductus.transformers.en.connectives;

import com.google.common.collect.ImmutableList;

/**
 * A way for a sentence to follow the last that adds no claim. Cause and contrast are left out: if
 * the model were wrong about one of those, the text would say something new.
 */
enum DiscourseLink {
  ADDITION(
      ImmutableList.of("Also", "Moreover", "Furthermore", "Additionally", "Further", "Plus"),
      ImmutableList.of("moreover", "furthermore", "also", "in addition", "additionally")),
  CONFIRMATION(ImmutableList.of("Indeed", "Actually"), ImmutableList.of("indeed", "in fact")),
  LIKENESS(ImmutableList.of("Similarly", "Likewise"), ImmutableList.of("similarly", "likewise")),
  DETAIL(
      ImmutableList.of("Specifically", "Essentially", "Basically"),
      ImmutableList.of("specifically", "in essence"));

  /** The words whose probabilities count for the link. */
  final ImmutableList<String> signs;

  /** The words that may be written. */
  final ImmutableList<String> spellings;

  DiscourseLink(ImmutableList<String> signs, ImmutableList<String> spellings) {
    this.signs = signs;
    this.spellings = spellings;
  }
}
