package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import java.util.regex.Pattern;

/** Words just before or just after a span that say what it is. Case does not matter. */
record Cue(Pattern pattern, boolean leads) {
  private static final int REACH = 100;

  /** Returns a cue that starts at a word's start and ends where the span starts. */
  static Cue before(String regex) {
    return new Cue(
        Pattern.compile("(?im)(?<![\\p{L}\\d](?=[\\p{L}\\d]))(?:" + regex + ")\\z"), true);
  }

  /** Returns a cue that starts where the span ends, and ends at a word's end. */
  static Cue after(String regex) {
    return new Cue(Pattern.compile("(?im)(?:" + regex + ")(?!(?<=\\p{L})\\p{L})"), false);
  }

  boolean marks(String text, Span span) {
    if (leads) {
      return pattern
          .matcher(text)
          .region(Math.max(0, span.start() - REACH), span.start())
          .useTransparentBounds(true)
          .useAnchoringBounds(true)
          .find();
    }
    return pattern
        .matcher(text)
        .region(span.end(), Math.min(text.length(), span.end() + REACH))
        .lookingAt();
  }
}
