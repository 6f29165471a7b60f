package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import dev.ductus.BadInputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Map;

/**
 * A file's characters and how they were saved: UTF-8, UTF-16 with its byte-order mark, or
 * Windows-1252. Line ends stay as they are. Use it for tables and other data.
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

  private static final String MARK = "\uFEFF";

  /** The detector reads this many bytes ahead, and so would stop short of the end. */
  private static final int LOOKAHEAD = 6;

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
    Charset charset =
        new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + LOOKAHEAD), legacy).guessEncoding();
    CharBuffer out = CharBuffer.allocate(Math.min(bytes.length, source.limit(Limit.TEXT)));
    CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), out, true);
    if (result.isOverflow()) {
      throw source.past(Limit.TEXT);
    }
    String text = out.flip().toString();
    if (result.isError() || isBinary(text)) {
      throw source.refusal(
          "is a binary file, or text in an encoding that cannot be told; save a text as UTF-8");
    }
    boolean marked = text.startsWith(MARK);
    return new EncodedText(
        marked ? text.substring(1) : text, charset.equals(US_ASCII) ? UTF_8 : charset, marked);
  }

  /** Saves a rewrite of this text as it was saved, or as UTF-8 if that encoding cannot hold it. */
  byte[] encode(String rewrite) {
    boolean fits = charset.canEncode() && charset.newEncoder().canEncode(rewrite);
    return (byteOrderMark ? MARK + rewrite : rewrite).getBytes(fits ? charset : UTF_8);
  }

  private static boolean isBinary(String text) {
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    return text.indexOf(0) >= 0 || (controls > 1 && controls * 50 > text.length());
  }

  @Override
  public String toString() {
    return "EncodedText[" + text.length() + " chars, " + charset + "]";
  }
}
