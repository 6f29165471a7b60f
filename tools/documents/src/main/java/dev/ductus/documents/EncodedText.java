package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file's characters and how they were saved: UTF-8, UTF-16, UTF-32 or Windows-1252, with or
 * without a byte-order mark. Line ends stay as they are. Use it for tables and other data.
 *
 * @param text the characters, less a byte-order mark
 * @param charset their encoding
 * @param byteOrderMark whether they had one
 */
public record EncodedText(String text, Charset charset, boolean byteOrderMark) {
  static final Charset WINDOWS = Charset.forName("windows-1252");

  private static final String MARK = "\uFEFF";
  private static final List<Charset> MARKED =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);
  private static final int SAMPLE = 1 << 20;

  /**
   * Decodes bytes of any length.
   *
   * @param name the file's name, for messages
   * @throws BadInputException if they are not text
   */
  public static EncodedText decode(String name, byte[] bytes) {
    return decode(new Source(name, Map.of(Limit.TEXT, Integer.MAX_VALUE)), bytes, WINDOWS);
  }

  /** Decodes bytes, as {@code legacy} if they are not Unicode. */
  static EncodedText decode(Source source, byte[] bytes, Charset legacy) {
    for (Charset charset : MARKED) {
      byte[] mark = MARK.getBytes(charset);
      int size = mark.length;
      if (bytes.length >= size && Arrays.equals(bytes, 0, size, mark, 0, size)) {
        return strict(source, bytes, size, charset)
            .orElseThrow(() -> source.refusal("is marked as " + charset + " but is damaged"));
      }
    }
    Charset likely = zeros(bytes, 1) ? UTF_16LE : zeros(bytes, 0) ? UTF_16BE : UTF_8;
    Optional<EncodedText> unicode = strict(source, bytes, 0, likely);
    if (unicode.isEmpty() && holdsUtf8(bytes)) {
      throw source.refusal("is binary, or UTF-8 mixed with bytes of another encoding");
    }
    return unicode.or(() -> strict(source, bytes, 0, legacy)).orElseThrow(() -> binary(source));
  }

  /** Saves a rewrite of this text as it was saved, or as UTF-8 if that encoding cannot hold it. */
  byte[] encode(String rewrite) {
    boolean fits = charset.canEncode() && charset.newEncoder().canEncode(rewrite);
    return (byteOrderMark ? MARK + rewrite : rewrite).getBytes(fits ? charset : UTF_8);
  }

  private static Optional<EncodedText> strict(
      Source source, byte[] bytes, int from, Charset charset) {
    CharBuffer out = CharBuffer.allocate(Math.min(bytes.length, source.limit(Limit.TEXT)));
    CharsetDecoder decoder = charset.newDecoder();
    CoderResult result = decoder.decode(ByteBuffer.wrap(bytes).position(from), out, true);
    if (result.isError()) {
      return Optional.empty();
    }
    if (result.isOverflow()) {
      throw source.past(Limit.TEXT);
    }
    String text = out.flip().toString();
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    if (text.indexOf(0) >= 0 || (controls > 1 && controls * 50 > text.length())) {
      throw binary(source);
    }
    return Optional.of(new EncodedText(text, charset, from > 0));
  }

  /** Whether most of the non-ASCII bytes are good UTF-8, which Windows-1252 would turn to junk. */
  private static boolean holdsUtf8(byte[] bytes) {
    long good = 0;
    long bad = 0;
    for (int from = 0; from < bytes.length; from += Math.min(SAMPLE, bytes.length - from)) {
      String lenient = new String(bytes, from, Math.min(SAMPLE, bytes.length - from), UTF_8);
      bad += lenient.chars().filter(c -> c == 0xFFFD).count();
      good += lenient.chars().filter(c -> c > 0x7F && c != 0xFFFD).count();
    }
    return good > 0 && good >= bad;
  }

  /** Whether most bytes of one parity are zero, as in Latin-script UTF-16. */
  private static boolean zeros(byte[] bytes, int parity) {
    int size = Math.min(SAMPLE, bytes.length);
    int count = 0;
    for (int i = parity; i < size; i += 2) {
      count += bytes[i] == 0 ? 1 : 0;
    }
    return bytes.length % 2 == 0 && count * 3 > size;
  }

  private static BadInputException binary(Source source) {
    return source.refusal("is a binary file, not text");
  }

  @Override
  public String toString() {
    return "EncodedText[" + text.length() + " chars, " + charset + "]";
  }
}
