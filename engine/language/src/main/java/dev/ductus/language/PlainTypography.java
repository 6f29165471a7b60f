package dev.ductus.language;

import dev.ductus.Document;
import dev.ductus.Span;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A text without the typography that an editor, an edition or a keyboard sets, and a map back to
 * it. Two settings of the same words give the same text:
 *
 * <ul>
 *   <li>Every quotation mark, single or double, is {@code "}, with no space on its inner side. An
 *       apostrophe inside a word is {@code '}.
 *   <li>Every dash is a hyphen between spaces, and every ellipsis is three stops.
 *   <li>Any white space, line ends too, is one space. There is none before {@code ;:?!}, or where a
 *       line was broken at a hyphen.
 *   <li>Accents are composed, ligatures are spelt out, and invisible marks are gone.
 * </ul>
 *
 * <p>Paragraphs are lost, so find them first.
 */
public final class PlainTypography {
  private static final Function<String, Document> PLAIN = PlainTypography::document;

  private static final String SINGLE_QUOTES = "'‘’‚‛`´ʼ′";
  private static final String QUOTES = SINGLE_QUOTES + "\"“”„‟«»‹›″「」『』";
  private static final String HYPHENS = "-‐‑−";
  private static final String DASHES = HYPHENS + "‒–—―⸺";

  private final String source;
  private final StringBuilder plain;
  private int[] origin;
  private boolean spaced;
  private boolean inQuotation;

  /** Makes the plain form of a text. */
  public PlainTypography(String source) {
    this.source = source;
    plain = new StringBuilder(source.length());
    origin = new int[source.length() + 1];
    for (int at = 0; at < source.length(); ) {
      at = read(at);
    }
  }

  /** Returns a document's plain form, in its language and with no locks. The document caches it. */
  public static Document of(Document document) {
    Document plain = document.view(PLAIN);
    return document.language().map(plain::withLanguage).orElse(plain);
  }

  private static Document document(String source) {
    return Document.of(new PlainTypography(source).text());
  }

  /** Returns the plain text. */
  public String text() {
    return plain.toString();
  }

  /** Maps a span of the plain text that is not empty. */
  public Span toSource(int start, int end) {
    return new Span(origin[start], origin[end - 1] + 1);
  }

  /** Reads one character, or one mark made of several, and returns where the next starts. */
  private int read(int at) {
    char c = source.charAt(at);
    if (c < 0x80 && Character.isLetterOrDigit(c)) {
      append(c, at);
    } else if (isSpace(c)) {
      spaced = true;
    } else if (QUOTES.indexOf(c) >= 0) {
      return quotationMark(at);
    } else if (DASHES.indexOf(c) >= 0) {
      return dash(at);
    } else if (InvisibleCharacters.isMark(source, at)) {
      return at + Character.charCount(source.codePointAt(at));
    } else if (c == '…' || (c >= 'ﬀ' && c <= 'ﬆ')) {
      spaced &= c != '…';
      for (char part : Normalizer.normalize("" + c, Normalizer.Form.NFKC).toCharArray()) {
        append(part, at);
      }
    } else if (!compose(c)) {
      spaced &= ";:?!".indexOf(c) < 0 && !isInEllipsis(at);
      append(c, at);
    }
    return at + 1;
  }

  private int quotationMark(int at) {
    char c = source.charAt(at);
    // A typewriter, and TeX, make a double mark of two single ones.
    int end = (c == '`' || c == '\'') && charAt(at + 1) == c ? at + 2 : at + 1;
    char next = charAt(end);
    if (SINGLE_QUOTES.indexOf(c) >= 0
        && Character.isLetterOrDigit(last())
        && Character.isLetter(next)) {
      append('\'', at);
      return end;
    }
    boolean free = last() == ' ' || last() == '(';
    // Only a mark between two spaces does not show by its place which side is inner.
    inQuotation =
        (free && isSpace(next))
            ? !endsWith('-') && (c == '«' || (c != '»' && !inQuotation))
            : free && ",.;:?!)".indexOf(next) < 0;
    spaced &= inQuotation;
    append('"', at);
    return inQuotation ? skipSpaces(end) : end;
  }

  private int dash(int at) {
    int end = at + 1;
    while (DASHES.indexOf(charAt(end)) >= 0) {
      end++;
    }
    char c = source.charAt(at);
    char next = charAt(end);
    boolean single = end == at + 1;
    boolean range = Character.isDigit(last()) && Character.isDigit(next);
    boolean hyphen = HYPHENS.indexOf(c) >= 0 && Character.isLetterOrDigit(last());
    if (single && (range || hyphen)) {
      append('-', at);
      int resumes = skipSpaces(end);
      return source.substring(end, resumes).contains("\n") ? resumes : end;
    }
    spaced = true;
    append('-', at);
    spaced = true;
    return end;
  }

  /** Joins an accent to the letter before it, if the two make one character. */
  private boolean compose(char accent) {
    if (Character.getType(accent) != Character.NON_SPACING_MARK || last() == ' ') {
      return false;
    }
    String both = Normalizer.normalize("" + last() + accent, Normalizer.Form.NFC);
    if (both.length() == 1) {
      plain.setCharAt(plain.length() - 1, both.charAt(0));
    }
    return both.length() == 1;
  }

  private boolean isInEllipsis(int at) {
    return source.charAt(at) == '.' && (endsWith('.') || charAt(skipSpaces(at + 1)) == '.');
  }

  private boolean endsWith(char c) {
    return !plain.isEmpty() && plain.charAt(plain.length() - 1) == c;
  }

  private void append(char c, int from) {
    if (plain.length() + 2 > origin.length) {
      origin = Arrays.copyOf(origin, 2 * origin.length + 2);
    }
    if (spaced && !plain.isEmpty()) {
      origin[plain.length()] = Math.max(origin[plain.length() - 1], from - 1);
      plain.append(' ');
    }
    spaced = false;
    origin[plain.length()] = from;
    plain.append(c);
  }

  /** Returns what stands before the next character, which at the start is as good as a space. */
  private char last() {
    return spaced || plain.isEmpty() ? ' ' : plain.charAt(plain.length() - 1);
  }

  private char charAt(int at) {
    return at < source.length() ? source.charAt(at) : ' ';
  }

  private int skipSpaces(int from) {
    int at = from;
    while (at < source.length() && isSpace(source.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || c == '\u0085' || Character.isSpaceChar(c);
  }
}
