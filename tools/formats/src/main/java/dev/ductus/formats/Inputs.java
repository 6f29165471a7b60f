package dev.ductus.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.EncodedText;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * How a user's files are read, and who hears what the user should know about them.
 *
 * @param reader the reader, with its limits
 * @param warnings takes messages that start with a file's name
 */
public record Inputs(DocumentReader reader, Consumer<String> warnings) {
  private static final int HEAD = 1024;

  /** Returns inputs within the standard limits. */
  public static Inputs standard(Consumer<String> warnings) {
    return new Inputs(DocumentReader.standard(), warnings);
  }

  /**
   * Reads a file and passes on its warnings.
   *
   * @throws BadInputException naming the file and the cause, if it cannot be read
   */
  public DocumentFile open(Path file) {
    try {
      return announced(reader.read(file));
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** Passes on a file's warnings, and returns it. */
  public DocumentFile announced(DocumentFile file) {
    file.warnings().forEach(warning -> warnings.accept(file.name() + ": " + warning));
    return file;
  }

  /** Returns a file's prose, or all its characters if it is a profile, which is one long word. */
  Document proseOrProfile(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return proseOrProfile(file.toString(), in);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  Document proseOrProfile(String name, InputStream content) throws IOException {
    var in = new PushbackInputStream(content, HEAD);
    byte[] head = in.readNBytes(HEAD);
    in.unread(head);
    return isProfile(head)
        ? Document.of(EncodedText.decode(name, in.readAllBytes()).text())
        : announced(reader.read(name, in)).document();
  }

  /** Returns the files at any depth below a path, and warns of those that are hidden. */
  List<Path> files(Path path) {
    return Folders.files(path, hidden -> warnings.accept(hidden + ": is hidden; passed over"));
  }

  /** Returns whether a file is a profile. One that cannot be read, or read twice, is not. */
  static boolean isProfile(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return isProfile(in.readNBytes(HEAD));
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean isProfile(byte[] head) {
    return ProfileFile.isProfile(new String(head, ISO_8859_1).replaceAll("[\\x00\\x80-\\xFF]", ""));
  }

  static BadInputException unreadable(Path file, IOException error) {
    Cancellation.check();
    String cause = Files.isDirectory(file) ? "is a folder, not a file" : IoErrors.cause(error);
    return new BadInputException(file + ": " + cause, error);
  }
}
