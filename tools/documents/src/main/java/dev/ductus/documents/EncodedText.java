package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.ductus.BadInputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A file's characters and how they were saved: UTF-8, UTF-16, UTF-32, Windows-1252, or another
 * encoding that the text is long enough to show. Line ends stay as they are. Use it for tables and
 * other data.
 *
 * <pre>{@code
 * String table = EncodedText.decode("posts.csv", Files.readAllBytes(path)).text();
 * }</pre>
 *
 * @param text the characters, less a byte-order mark
 * @param charset their encoding
 * @param byteOrderMark whether they had one
 */
public record EncodedText(String text, Charset charset, boolean byteOrderMark) {
  static final Charset WINDOWS = Charset.forName("windows-1252");

  static final String MARK = "\uFEFF";

  private static final String NOT_TEXT =
      "is a binary file, or text in an encoding that cannot be told; save a text as UTF-8";

  /** The detector's confidence in an encoding that it has no evidence for. */
  private static final int CHANCE = 10;

  /** Its confidence in UTF-8 where it has met no whole sequence of several bytes. */
  private static final int ASCII = 15;

  /**
   * Decodes bytes of any length.
   *
   * @param name the file's name, for messages
   * @throws BadInputException if they are not text
   */
  public static EncodedText decode(String name, byte[] bytes) {
    return decode(new ReadContext(name, Map.of(Limit.TEXT, Integer.MAX_VALUE)), bytes, WINDOWS);
  }

  /** Decodes bytes, as {@code legacy} if they are not Unicode and that is not just the default. */
  static EncodedText decode(ReadContext source, byte[] bytes, Charset legacy) {
    Charset charset = detect(bytes, legacy);
    CharBuffer out = CharBuffer.allocate(Math.min(bytes.length, source.limit(Limit.TEXT)));
    CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), out, true);
    if (result.isOverflow()) {
      throw source.past(Limit.TEXT);
    }
    String text = out.flip().toString();
    if (result.isError() || text.indexOf(0) >= 0 || isBinary(text)) {
      throw source.refusal(NOT_TEXT);
    }
    String body = text.startsWith(MARK) ? text.substring(1) : text;
    // The JDK's decoders of UTF-32 drop the mark themselves.
    boolean marked =
        charset.name().startsWith("UTF-32")
            ? bytes.length > 4L * body.codePointCount(0, body.length())
            : text.startsWith(MARK);
    return new EncodedText(body, charset, marked);
  }

  /** Tells the encoding from a text's first bytes, which may end within a character. */
  static Charset charsetOfHead(ReadContext source, byte[] head) {
    Charset charset = detect(head, WINDOWS);
    if (isBinary(new String(head, charset))) {
      throw source.refusal(NOT_TEXT);
    }
    return charset;
  }

  private static Charset detect(byte[] bytes, Charset legacy) {
    return Stream.of(new CharsetDetector().setText(bytes).detectAll())
        .filter(match -> match.getConfidence() > CHANCE)
        .filter(match -> legacy.equals(WINDOWS) || match.getName().startsWith("UTF"))
        // The detector overlooks a last byte that opens a sequence, as "café" has in Latin-1.
        .filter(match -> match.getConfidence() > ASCII || !opensSequence(match, bytes))
        .max(Comparator.comparingInt(match -> match.getConfidence() + prior(match.getName())))
        .map(match -> CharsetLabels.named(match.getName()))
        .orElse(legacy);
  }

  private static boolean opensSequence(CharsetMatch match, byte[] bytes) {
    return match.getName().equals("UTF-8") && bytes.length > 0 && bytes[bytes.length - 1] < 0;
  }

  /** The detector ranks by letter frequencies, which in a short text outvote even valid UTF-8. */
  private static int prior(String name) {
    return name.startsWith("UTF") ? 200 : name.matches("ISO-8859-1|windows-1252") ? 25 : 0;
  }

  /** Saves a rewrite of this text as it was saved, or as UTF-8 if that encoding cannot hold it. */
  byte[] encode(String rewrite) {
    boolean fits = charset.canEncode() && charset.newEncoder().canEncode(rewrite);
    return (byteOrderMark ? MARK + rewrite : rewrite).getBytes(fits ? charset : UTF_8);
  }

  private static boolean isBinary(String text) {
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    return controls > 1 && controls * 50 > text.length();
  }

  @Override
  public String toString() {
    return "EncodedText[" + text.length() + " chars, " + charset + "]";
  }
}
