package dev.ductus.detectors.verifiers.features;

import dev.ductus.Span;
import dev.ductus.language.PlainTypography;
import dev.ductus.language.Words;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A text's words and punctuation marks, as flat arrays. Line ends, wrapping, indents, detached
 * accents and invisible characters come from software rather than the writer, so they are evened
 * out first. Unless the text is read as typed, so is the rest of its {@linkplain PlainTypography
 * typography}.
 */
public final class TokenizedText {

  public final char[] text;
  final int[] starts;
  public final int[] ends;
  final int[] hashes;
  final short[] symbols;
  public final int size;
  public final int words;
  public final Tokenization tokenization;
  private final boolean elides;

  TokenizedText(String source, Tokenization tokenization) {
    this.tokenization = tokenization;
    elides = Words.elides(tokenization.language());
    text =
        tokenization.typed()
            ? even(source, null)
            : new PlainTypography(source).text().toCharArray();
    int[] from = new int[text.length / 4 + 4];
    int[] to = new int[from.length];
    int count = 0;
    for (int at = 0; at < text.length; ) {
      if (text[at] == ' ') {
        at++;
        continue;
      }
      if (count == from.length) {
        from = Arrays.copyOf(from, count * 2);
        to = Arrays.copyOf(to, count * 2);
      }
      from[count] = at;
      at = tokenEnd(at);
      to[count++] = at;
    }
    size = count;
    starts = from;
    ends = to;
    hashes = new int[size];
    symbols = new short[size];
    int wordCount = 0;
    TopicMaskAlphabet alphabet = TopicMaskAlphabet.of(tokenization.language());
    for (int i = 0; i < size; i++) {
      hashes[i] = hash(text, from[i], to[i]);
      if (isWordPart(from[i])) {
        symbols[i] = (short) alphabet.ofWord(text, from[i], to[i], hashes[i]);
        wordCount++;

      } else {
        boolean pair = to[i] - from[i] > 1;
        int mark = pair ? Character.codePointAt(text, from[i]) : fold(text[from[i]]);
        symbols[i] = (short) TopicMaskAlphabet.ofMark(mark);
      }
    }
    words = wordCount;
  }

  /** Returns the text with each topic word replaced by one character for its class. */
  public String topicMasked() {
    StringBuilder masked = new StringBuilder();
    for (int i = 0, at = 0; i < size; at = ends[i++]) {
      if (TopicMaskAlphabet.isMasked(symbols[i])) {
        masked.append(text, at, starts[i] - at).append((char) symbols[i]);
      } else {
        masked.append(text, at, ends[i] - at);
      }
    }
    return masked.toString();
  }

  /**
   * Returns the map from spans of {@link #text} to those of {@code source}, which it was made of.
   */
  public UnaryOperator<Span> mapTo(String source) {
    if (!tokenization.typed()) {
      PlainTypography plain = new PlainTypography(source);
      return span -> plain.toSource(span.start(), span.end());
    }
    int[] offsets = new int[source.length()];
    even(source, offsets);
    return span -> new Span(offsets[span.start()], offsets[span.end() - 1] + 1);
  }

  private static char[] even(String source, int @Nullable [] offsets) {
    char[] out = new char[source.length()];
    int length = 0;
    int spaces = 0;
    boolean lineEnd = false;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c > ' ' && c <= '~' && spaces == 0) {
        if (offsets != null) {
          offsets[length] = i;
        }
        out[length++] = c;
      } else if (c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\u0085'))) {
        spaces++;
        lineEnd |= c != ' ' && Character.getType(c) != Character.SPACE_SEPARATOR;
      } else if (spaces == 0 && length > 0 && composed(out[length - 1], c) != 0) {
        out[length - 1] = composed(out[length - 1], c);
      } else if (c <= '~' || Character.getType(c) != Character.FORMAT) {
        int gap = length == 0 ? 0 : Math.min(spaces, lineEnd ? 1 : 2);
        for (int k = gap; k >= 0; k--) {
          if (offsets != null) {
            offsets[length] = i - k;
          }
          out[length++] = k == 0 ? c : ' ';
        }
        spaces = 0;
        lineEnd = false;
      }
    }
    return Arrays.copyOf(out, length);
  }

  /** Returns the one character that a letter and its accent make, or 0. */
  private static char composed(char letter, char accent) {
    if (Character.getType(accent) != Character.NON_SPACING_MARK) {
      return 0;
    }
    String both = Normalizer.normalize("" + letter + accent, Normalizer.Form.NFC);
    return both.length() == 1 ? both.charAt(0) : 0;
  }

  private int tokenEnd(int start) {
    int at = start + Character.charCount(Character.codePointAt(text, start));
    if (!isWordPart(start) || isUnspaced(start)) {
      return at;
    }
    while (at < text.length && !isUnspaced(at)) {
      boolean apostrophe = fold(text[at]) == '\'' && at + 1 < text.length && isWordPart(at + 1);
      if (apostrophe && elides) {
        return at + 1;
      }
      if (!apostrophe && !isWordPart(at)) {
        break;
      }
      at += Character.charCount(Character.codePointAt(text, at));
    }
    return at;
  }

  private boolean isUnspaced(int at) {
    return Words.isUnspaced(Character.codePointAt(text, at));
  }

  private boolean isWordPart(int at) {
    char c = text[at];
    if (c < 128) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
    return isLetterOrAccent(at);
  }

  private boolean isLetterOrAccent(int at) {
    char c = text[at];
    int codePoint = Character.codePointAt(text, at);
    int type = Character.getType(codePoint);
    boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    return Character.isLetterOrDigit(codePoint) || (mark && (c < 0xFE00 || c > 0xFE0F));
  }

  /** Returns the character in lower case, and a curly quote as a straight one. */
  static char fold(char c) {
    if (c < 128) {
      return c >= 'A' && c <= 'Z' ? (char) (c + 32) : c;
    }
    return switch (c) {
      case '‘', '’' -> '\'';
      case '“', '”' -> '"';
      default -> Character.toLowerCase(c);
    };
  }

  static int hash(char[] text, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = extend(hash, fold(text[i]));
    }
    return hash;
  }

  /** Returns the hash of a sequence with one more element. Stored counts depend on it. */
  public static int extend(int hash, int next) {
    int mixed = (Integer.rotateLeft(hash, 5) + next + 1) * 0x9E3779B1;
    return mixed ^ (mixed >>> 15);
  }

  boolean isWord(int token) {
    return TopicMaskAlphabet.isWord(symbols[token]);
  }
}
