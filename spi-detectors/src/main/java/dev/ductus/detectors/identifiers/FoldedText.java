package dev.ductus.detectors.identifiers;

import com.carrotsearch.hppc.IntArrayList;
import dev.ductus.Span;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text as the finders read it, with a map back. It has no accents or invisible characters, plain
 * quotes, hyphens, spaces, digits and line feeds, and one {@link #BLANK} for each placeholder.
 */
final class FoldedText {
  /** Stands for a placeholder, so that none is taken for a name. */
  static final char BLANK = '\uFFFC';

  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\[(?:NAME|PLACE|ORGANISATION|CONTACT|ACCOUNT|NETWORK|ADDRESS|WORD|REDACTED)"
              + "(?:\\h\\d{1,6})?]");
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Mn}\\p{Cf}]");
  private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]++");

  /** Letters that Unicode does not decompose, and Cyrillic and Greek ones that pass for Latin. */
  private static final String UNUSUAL = "łŁøØđĐðıаеорсухіАВЕКМНОРСТХοΟΑ";

  private static final String USUAL = "lLoOdDdiaeopcyxiABEKMHOPCTXoOA";

  private final String source;
  private final String text;
  private final IntArrayList starts = new IntArrayList();
  private final IntArrayList ends = new IntArrayList();

  FoldedText(String source) {
    this.source = source;
    StringBuilder folded = new StringBuilder(source.length());
    Matcher placeholder = PLACEHOLDER.matcher(source);
    for (int at = 0, next; at < source.length(); at = next) {
      int c = source.codePointAt(at);
      next = at + Character.charCount(c);
      if (c == '[' && placeholder.region(at, source.length()).lookingAt()) {
        next = placeholder.end();
        folded.append(BLANK);
      } else if (c == '\r') {
        next += source.startsWith("\n", next) ? 1 : 0;
        folded.append('\n');
      } else if (c < 0x80) {
        folded.append((char) c);
      } else {
        folded.append(fold(c));
      }
      if (Character.getType(c) == Character.NON_SPACING_MARK && !ends.isEmpty()) {
        ends.set(ends.size() - 1, next);
      }
      while (starts.size() < folded.length()) {
        starts.add(at);
        ends.add(next);
      }
    }
    this.text = folded.toString();
  }

  private static String fold(int c) {
    int unusual = UNUSUAL.indexOf(c);
    if (unusual >= 0) {
      return USUAL.substring(unusual, unusual + 1);
    }
    if (Character.isDigit(c)) {
      return String.valueOf(Character.digit(c, 10));
    }
    return switch (c) {
      case '‘', '’', 'ʼ', '´' -> "'";
      case '“', '”', '„', '«', '»' -> "\"";
      case '‐', '‑', '‒', '−' -> "-";
      case '\u0085', '\u2028', '\u2029' -> "\n";
      case 'ß' -> "ss";
      case 'æ' -> "ae";
      case 'Æ' -> "Ae";
      // A note's mark is no digit of the number before it.
      case '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁰', '™' -> "*";
      default ->
          UNSEEN
              .matcher(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKD))
              .replaceAll("");
    };
  }

  /** Returns a folded text's letters and digits in lower case, which no layout changes. */
  static String key(String folded) {
    return NOT_ALPHANUMERIC.matcher(folded).replaceAll("").toLowerCase(Locale.ROOT);
  }

  String text() {
    return text;
  }

  /** Maps a span that is not empty. */
  Span toSource(Span span) {
    return new Span(starts.get(span.start()), ends.get(span.end() - 1));
  }

  /** Returns what was typed in a span that is not empty. */
  String typed(Span span) {
    return toSource(span).of(source);
  }
}
