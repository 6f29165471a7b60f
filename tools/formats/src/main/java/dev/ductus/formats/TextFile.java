package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.EncodedText;
import dev.ductus.documents.Format;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/**
 * A file whose lines count as they stand: a table, a list, or a shared task's problem. Plain text
 * may be of any size, and keeps its line ends. Any other {@link Format} gives its prose.
 *
 * @param name the file's name, for messages
 * @param text the text, less its byte-order mark
 */
public record TextFile(String name, String text) {
  /**
   * Reads a file, which may be empty.
   *
   * @throws BadInputException naming the file, if it is missing, unreadable or not text
   */
  public static TextFile read(Path file) {
    try {
      return decode(file.toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw Inputs.unreadable(file, e);
    }
  }

  /** Returns the characters of a data file, which is unpacked if its name ends in {@code .gz}. */
  static String unpacked(Path file) {
    boolean packed = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = packed ? new GZIPInputStream(raw) : raw) {
      return decode(file.toString(), in.readAllBytes()).text();
    } catch (IOException e) {
      throw Inputs.unreadable(file, e);
    }
  }

  /** Decodes bytes as {@link #read} does. */
  public static TextFile decode(String name, byte[] bytes) {
    return Format.of(name, bytes) == Format.TEXT
        ? new TextFile(name, EncodedText.decode(name, bytes).text())
        : of(DocumentReader.standard().read(name, bytes));
  }

  /** Returns a plain text as it stands, or the prose of any other format. */
  public static TextFile of(DocumentFile file) {
    return new TextFile(
        file.name(), file.format() == Format.TEXT ? file.text() : file.document().text());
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

  @Override
  public String toString() {
    return name;
  }
}
