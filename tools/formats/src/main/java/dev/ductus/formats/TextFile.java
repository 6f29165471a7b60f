package dev.ductus.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * A plain text and how it was saved: UTF-8, UTF-16 or Windows-1252, with or without a byte-order
 * mark. Line ends stay as they are.
 *
 * @param name the file's name, for messages
 * @param text the text, less its byte-order mark
 * @param charset its encoding
 * @param byteOrderMark whether it had one
 */
public record TextFile(String name, String text, Charset charset, boolean byteOrderMark) {
  private static final String MARK = "\uFEFF";
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  /**
   * Reads a file, which may be empty.
   *
   * @throws BadInputException naming the file, if it is missing, unreadable or not text
   */
  public static TextFile read(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": is a folder, not a file");
    }
    try {
      return decode(file.toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }

  /** Decodes bytes as {@link #read} does. */
  public static TextFile decode(String name, byte[] bytes) {
    if (startsWith(bytes, "%PDF-".getBytes(UTF_8))) {
      throw new BadInputException(name + ": is a PDF; save it as plain text");
    }
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      if (startsWith(bytes, MARK.getBytes(charset))) {
        try {
          return checked(name, strict(bytes, charset).substring(1), charset, true);
        } catch (CharacterCodingException e) {
          throw new BadInputException(name + ": is marked as " + charset + " but is damaged", e);
        }
      }
    }
    Charset likely = zeros(bytes, 1) ? UTF_16LE : zeros(bytes, 0) ? UTF_16BE : UTF_8;
    try {
      return checked(name, strict(bytes, likely), likely, false);
    } catch (CharacterCodingException notUnicode) {
      if (holdsUtf8(bytes)) {
        throw new BadInputException(
            name + ": is binary, or UTF-8 mixed with bytes of another encoding", notUnicode);
      }
      try {
        return checked(name, strict(bytes, WINDOWS), WINDOWS, false);
      } catch (CharacterCodingException e) {
        throw binary(name);
      }
    }
  }

  /**
   * Returns the text as a document.
   *
   * @throws BadInputException naming the file, if it holds only white space
   */
  public Document document() {
    if (text.isBlank()) {
      throw new BadInputException(name + ": is empty");
    }
    return Document.of(text);
  }

  /** Returns the lines. Only a line feed ends one, and a carriage return before it is dropped. */
  public List<String> lines() {
    List<String> lines = List.of(text.split("\r?\n", -1));
    return lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
  }

  /** Saves a rewrite of this text as it was saved, or as UTF-8 if that encoding cannot hold it. */
  public byte[] encode(String rewrite) {
    boolean fits = charset.newEncoder().canEncode(rewrite);
    return ((byteOrderMark ? MARK : "") + rewrite).getBytes(fits ? charset : UTF_8);
  }

  private static String strict(byte[] bytes, Charset charset) throws CharacterCodingException {
    return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
  }

  /** Whether most of the non-ASCII bytes are good UTF-8, which Windows-1252 would turn to junk. */
  private static boolean holdsUtf8(byte[] bytes) {
    String lenient = new String(bytes, UTF_8);
    long bad = lenient.chars().filter(c -> c == 0xFFFD).count();
    return lenient.chars().filter(c -> c > 0x7F).count() >= 2 * bad;
  }

  /** Whether most bytes of one parity are zero, as in Latin-script UTF-16. */
  private static boolean zeros(byte[] bytes, int parity) {
    int count = 0;
    for (int i = parity; i < bytes.length; i += 2) {
      count += bytes[i] == 0 ? 1 : 0;
    }
    return bytes.length % 2 == 0 && count * 3L > bytes.length;
  }

  private static TextFile checked(String name, String text, Charset charset, boolean mark) {
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    if (text.indexOf(0) >= 0 || (controls > 1 && controls * 50 > text.length())) {
      throw binary(name);
    }
    return new TextFile(name, text, charset, mark);
  }

  private static BadInputException binary(String name) {
    return new BadInputException(name + ": is a binary file, not plain text");
  }

  private static boolean startsWith(byte[] bytes, byte[] prefix) {
    return bytes.length >= prefix.length
        && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }

  @Override
  public String toString() {
    return name;
  }
}
