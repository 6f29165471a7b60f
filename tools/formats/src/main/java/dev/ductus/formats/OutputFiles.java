package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;

/** Writes a file whole or not at all, and never over an input. */
public final class OutputFiles {
  private OutputFiles() {}

  /** Writes UTF-8 text. */
  public static void write(Path target, String content, Collection<Path> inputs) {
    write(target, content.getBytes(StandardCharsets.UTF_8), inputs);
  }

  /**
   * Writes beside the target and then renames, creating folders as needed. Where the system has
   * POSIX permissions, only the owner can read the file. A link, a pipe or a device is written
   * through, and stays what it is.
   *
   * @throws BadInputException if the target is a folder or one of {@code inputs}
   */
  public static void write(Path target, byte[] content, Collection<Path> inputs) {
    new OverwriteGuard(Files.exists(target) ? inputs : List.of()).check(target);
    try {
      if (isStream(target)) {
        Files.write(target, content, StandardOpenOption.APPEND);
        return;
      }
      Path file = OverwriteGuard.resolve(target);
      Path folder = file.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path partial = Files.createTempFile(folder, ".ductus", ".part");
      try {
        Files.write(partial, content);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new DuctusException(target + ": cannot be written: " + IoErrors.cause(e), e);
    }
  }

  /** {@code /dev/stdout} leads to an ordinary file when the shell has redirected it. */
  private static boolean isStream(Path target) {
    return Files.exists(target)
        && (!Files.isRegularFile(target)
            || target.toString().matches("/dev/(stdout|stderr|fd/\\d+)"));
  }
}
