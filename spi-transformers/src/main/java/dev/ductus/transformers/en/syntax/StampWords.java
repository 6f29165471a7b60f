package dev.ductus.transformers.en.syntax;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.ductus.language.Words;
import java.util.List;

/**
 * The words that rules and language models reach for far more often than people do. If masking
 * wrote them, they would turn up in text after text, and show that it had been masked.
 */
public final class StampWords {
  /** The words, in lower case. */
  public static final ImmutableSet<String> ALL =
      ImmutableSet.copyOf(
          Splitter.on(' ')
              .split(
                  "actually furthermore moreover additionally indeed notably utilize utilizes"
                      + " utilized utilizing utilization showcase showcases showcased showcasing"
                      + " crucial pivotal delve delves underscore underscores underscored akin"
                      + " myriad plethora intricate foster fosters fostering individuals"));

  private StampWords() {}

  /** Returns whether a change brings one in. */
  public static boolean areAdded(String before, String after) {
    List<String> old = Words.of(before);
    return Words.of(after).stream().anyMatch(word -> ALL.contains(word) && !old.contains(word));
  }
}
