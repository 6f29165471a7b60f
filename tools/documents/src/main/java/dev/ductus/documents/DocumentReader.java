package dev.ductus.documents;

import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Reads any {@link Format} within {@linkplain Limit limits}. It is immutable and thread-safe, and
 * stops when its thread is interrupted.
 *
 * <pre>{@code
 * Document essay = DocumentReader.standard().read(Path.of("essay.pdf")).document();
 * }</pre>
 *
 * <p>Content that cannot be used is a {@link BadInputException} that names the file and the cause,
 * and never quotes it.
 */
public final class DocumentReader {
  private final Map<Limit, Integer> limits;
  private final @Nullable Format format;

  private DocumentReader(Map<Limit, Integer> limits, @Nullable Format format) {
    this.limits = limits;
    this.format = format;
  }

  /** Returns a reader with the standard limits, which tells each file's format by itself. */
  public static DocumentReader standard() {
    return new DocumentReader(Map.of(), null);
  }

  /** Returns this reader with one limit changed. */
  public DocumentReader withLimit(Limit limit, int value) {
    if (value < 1) {
      throw new BadInputException("The '" + limit + "' limit must be at least 1, not " + value);
    }
    Map<Limit, Integer> all = new EnumMap<>(Limit.class);
    all.putAll(limits);
    all.put(limit, value);
    return new DocumentReader(all, format);
  }

  /** Returns this reader, taking every file to be of one format whatever its name. */
  public DocumentReader withFormat(Format format) {
    return new DocumentReader(limits, format);
  }

  /** Reads a file, which may be empty. */
  public DocumentFile read(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      new ReadContext(file.toString(), limits).check(Limit.FILE, Files.size(file));
      return read(file.toString(), Files.readAllBytes(file));
    }
    try (InputStream pipe = Files.newInputStream(file)) {
      return read(file.toString(), pipe);
    }
  }

  /** Reads a stream to its end, and leaves it open. The name is for messages and the format. */
  public DocumentFile read(String name, InputStream in) throws IOException {
    ReadContext source = new ReadContext(name, limits);
    byte[] content = in.readNBytes(source.limit(Limit.FILE));
    if (content.length == source.limit(Limit.FILE) && in.read() >= 0) {
      throw source.past(Limit.FILE);
    }
    return read(name, content);
  }

  /** Waits for a stream's first line, and returns a reader of them all. */
  public LineReader lines(String name, InputStream in) throws IOException {
    return LineReader.open(this, new ReadContext(name, limits), in);
  }

  boolean isPlainText(String name, byte[] head) {
    return format == null ? FormatSniffer.isPlainText(name, head) : format == Format.TEXT;
  }

  /** Reads bytes that the caller will not change. The name is for messages and the format. */
  public DocumentFile read(String name, byte[] content) {
    ReadContext source = new ReadContext(name, limits);
    source.check(Limit.FILE, content.length);
    try {
      return DocumentFile.parse(
          source, format == null ? Format.of(name, content) : format, content);
    } catch (StackOverflowError e) {
      throw source.refusal("nests its markup too deeply to be read");
    } catch (DuctusException | CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // Parsers of binary formats meet damage with all kinds of exception, which may quote the
      // file.
      BadInputException damaged = source.refusal("is damaged (" + e.getClass().getName() + ")");
      damaged.setStackTrace(e.getStackTrace());
      throw damaged;
    }
  }
}
