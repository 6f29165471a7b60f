package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;

/** Writes a file whole or not at all, and never over an input. */
public final class OutputFiles {
  private OutputFiles() {}

  /** Writes UTF-8 text. */
  public static void write(Path target, String content, Collection<Path> inputs) {
    write(target, content.getBytes(StandardCharsets.UTF_8), inputs);
  }

  /**
   * Writes beside the target and then renames, creating folders as needed. Where the system has
   * POSIX permissions, only the owner can read the file.
   *
   * @throws BadInputException if the target is a folder or one of {@code inputs}
   */
  public static void write(Path target, byte[] content, Collection<Path> inputs) {
    if (Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a folder; name a file to write");
    }
    try {
      for (Path input : inputs) {
        if (Files.exists(target) && Files.exists(input) && Files.isSameFile(target, input)) {
          throw new BadInputException(target + ": is an input, and would be overwritten");
        }
      }
      Path folder = target.toAbsolutePath().resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path partial = Files.createTempFile(folder, ".ductus", ".part");
      try {
        Files.write(partial, content);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new DuctusException(target + ": cannot be written: " + IoErrors.cause(e), e);
    }
  }
}
