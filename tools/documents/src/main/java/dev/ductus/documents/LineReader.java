package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file's lines, as they arrive. Plain text may be endless: it is held a line at a time, and the
 * limits on a whole file apply only if they were set. Any other {@link Format} is read to its end,
 * and gives the lines of its prose. Not thread-safe.
 *
 * <pre>{@code
 * LineReader lines = DocumentReader.standard().lines("standard input", System.in);
 * lines.next().ifPresent(first -> System.out.println(first.text()));
 * }</pre>
 */
public final class LineReader {
  /**
   * A line. Only a line feed ends one.
   *
   * @param number its number, from 1
   * @param raw its characters and its end, less a byte-order mark; empty if it has a fault
   * @param fault why it cannot be used: it is past a limit, or is not text
   */
  public record Line(long number, String raw, Optional<BadInputException> fault) {
    /** Returns the characters without the line feed, or a carriage return before that. */
    public String text() {
      return raw.substring(
          0, raw.length() - (raw.endsWith("\r\n") ? 2 : raw.endsWith("\n") ? 1 : 0));
    }

    @Override
    public String toString() {
      return "Line[" + number + "]";
    }
  }

  /** The format and the encoding are told from as much of this as has arrived. */
  private static final int HEAD = 1 << 16;

  private static final int MOST_BYTES_A_CHAR = 4;

  private final ReadContext source;
  private final InputStream in;
  private final List<String> warnings;
  private Charset charset = UTF_8;
  private byte[] lineFeed = {'\n'};
  private byte[] buffer = new byte[HEAD];
  private int start;
  private int scanned;
  private int end;
  private boolean ended;
  private boolean skipping;
  private boolean plainUtf8 = true;
  private long number;
  private long bytes;
  private long characters;

  private LineReader(ReadContext source, InputStream in, List<String> warnings) {
    this.source = source;
    this.in = in;
    this.warnings = warnings;
  }

  /** Reads the lines of a plain text that is at hand, or of any other file's prose. */
  public static LineReader of(DocumentFile file) {
    String text = file.format() == Format.TEXT ? file.text() : file.document().text();
    // The file was held to its reader's limits.
    var unlimited = Map.of(Limit.LINE, Integer.MAX_VALUE, Limit.WORD, Integer.MAX_VALUE);
    return new LineReader(
        new ReadContext(file.name(), unlimited),
        new ByteArrayInputStream(text.getBytes(UTF_8)),
        file.warnings());
  }

  static LineReader open(DocumentReader reader, ReadContext source, InputStream in)
      throws IOException {
    LineReader lines = new LineReader(source, in, List.of());
    while (!lines.ended && lines.end < HEAD && (!lines.holdsLine() || in.available() > 0)) {
      lines.fill();
    }
    byte[] head = Arrays.copyOf(lines.buffer, lines.end);
    if (!reader.isPlainText(source.name(), head)) {
      return of(
          reader.read(source.name(), new SequenceInputStream(new ByteArrayInputStream(head), in)));
    }
    lines.charset = EncodedText.charsetOfHead(source, head);
    lines.lineFeed = "\n".getBytes(lines.charset);
    lines.scanned = 0;
    lines.plainUtf8 =
        lines.charset.equals(UTF_8) && !new String(head, UTF_8).startsWith(EncodedText.MARK);
    return lines;
  }

  /** Returns what the user should know about how the file was read. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns whether the text is in UTF-8, with no byte-order mark. */
  public boolean isPlainUtf8() {
    return plainUtf8;
  }

  /** Returns how many bytes the lines so far have taken. */
  public long position() {
    return bytes - (end - start);
  }

  /** Returns whether {@link #next} can answer without waiting. */
  public boolean ready() throws IOException {
    while (!holdsLine() && !ended && in.available() > 0) {
      fill();
    }
    return holdsLine() || ended;
  }

  /**
   * Waits for the next line, or the end.
   *
   * @throws LimitException if the whole is past a limit
   */
  public Optional<Line> next() throws IOException {
    while (!holdsLine() && !ended) {
      fill();
    }
    if (start == end) {
      return Optional.empty();
    }
    skipping = isOverlong();
    int stop = skipping ? scanned : Math.min(end, scanned + lineFeed.length);
    int from = start;
    start = stop;
    scanned = stop;
    Line line = line(from, stop);
    characters += line.raw().length();
    source.checkIfSet(Limit.TEXT, characters);
    return line.raw().isEmpty() && line.fault().isEmpty() ? Optional.empty() : Optional.of(line);
  }

  private Line line(int from, int to) {
    ReadContext place = new ReadContext(source.name() + ": line " + ++number, source.limits());
    try {
      if (skipping) {
        throw place.past(Limit.LINE);
      }
      String text = decode(place, Arrays.copyOfRange(buffer, from, to));
      if (text.indexOf(0) >= 0) {
        throw place.refusal("is not text");
      }
      place.checkLinesAndWords(text);
      return new Line(
          number, text.substring(text.startsWith(EncodedText.MARK) ? 1 : 0), Optional.empty());
    } catch (BadInputException e) {
      return new Line(number, "", Optional.of(e));
    }
  }

  /** A head in ASCII says nothing of what follows, so a line may have to tell its own encoding. */
  private String decode(ReadContext place, byte[] line) {
    boolean wide = lineFeed.length > 1;
    try {
      return (wide ? charset : UTF_8).newDecoder().decode(ByteBuffer.wrap(line)).toString();
    } catch (CharacterCodingException e) {
      if (wide) {
        throw place.refusal("is not " + charset + ", as the lines before it are");
      }
      return charset.equals(UTF_8)
          ? EncodedText.decode(place.name(), line).text()
          : new String(line, charset);
    }
  }

  /** Scans up to the next line feed. What is left of an overlong line is dropped on the way. */
  private boolean holdsLine() {
    for (int width = lineFeed.length; scanned + width <= end; scanned += width) {
      boolean found =
          buffer[scanned] == lineFeed[0]
              && Arrays.equals(buffer, scanned, scanned + width, lineFeed, 0, width);
      if (skipping) {
        start = scanned + width;
        skipping = !found;
      } else if (found) {
        return true;
      }
    }
    return isOverlong();
  }

  private boolean isOverlong() {
    return scanned - start > (long) MOST_BYTES_A_CHAR * source.limit(Limit.LINE);
  }

  private void fill() throws IOException {
    if (end == buffer.length) {
      buffer = Arrays.copyOfRange(buffer, start, start + Math.max(HEAD, 2 * (end - start)));
      scanned -= start;
      end -= start;
      start = 0;
    }
    int read = in.read(buffer, end, buffer.length - end);
    ended = read < 0;
    end += Math.max(0, read);
    bytes += Math.max(0, read);
    source.checkIfSet(Limit.FILE, bytes);
  }
}
