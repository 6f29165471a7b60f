package dev.ductus.detectors.changes.detector;

import com.google.common.base.CharMatcher;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.spi.Cancellation;
import java.util.regex.Pattern;

/** Removes what a keyboard, an editor or a corpus builder does to a text. */
final class TypographyNormalizer {
  private static final CharMatcher SINGLE = CharMatcher.anyOf("‘’‚´`");
  private static final CharMatcher DOUBLE = CharMatcher.anyOf("“”„«»");
  private static final Pattern DASH = Pattern.compile("[–—]|--++");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  /** PAN ends a paragraph with a stop of its own unless its very last character is one. */
  private static final Pattern ADDED_STOP = Pattern.compile("([.?!][\"')\\]*]{1,3}|[?!])\\.$");

  private TypographyNormalizer() {}

  static DocumentUnit plain(DocumentUnit passage) {
    Cancellation.check();
    String text = DOUBLE.replaceFrom(SINGLE.replaceFrom(passage.own(), '\''), '"');
    text = DASH.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" - ");
    text = CharMatcher.whitespace().trimAndCollapseFrom(text.replace("…", "..."), ' ');
    return new DocumentUnit(
        passage.span(), passage.role(), ADDED_STOP.matcher(text).replaceFirst("$1"));
  }
}
