package dev.ductus.documents;

import java.util.regex.Pattern;

/** Links that are written out in running text, with no markup around them. */
final class BareLinks {
  static final Pattern BARE =
      Pattern.compile(
          "\\b(?:https?://|www\\.)[^\\s<>]{0,2000}[\\w/]|(?<![\\w.+-])[\\w.+-]{1,64}+@[\\w.-]{1,250}\\w");

  private BareLinks() {}
}
