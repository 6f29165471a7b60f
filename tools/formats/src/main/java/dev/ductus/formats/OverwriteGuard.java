package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Knows the files that a job reads, under whatever name or link, and refuses to write them. */
public final class OverwriteGuard {
  /** As many as Linux follows. */
  private static final int MOST_LINKS = 40;

  private final Set<Object> read = new HashSet<>();

  /** Guards these files, and those at any depth of these folders. */
  public OverwriteGuard(Collection<Path> inputs) {
    for (Path input : inputs) {
      Folders.files(input).stream()
          .filter(Files::isRegularFile)
          .forEach(f -> read.add(identity(f)));
    }
  }

  /**
   * Checks a file that is to be written.
   *
   * @throws BadInputException if it is a folder or an input
   */
  public void check(Path target) {
    if (Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a folder; name a file to write");
    }
    if (Files.isRegularFile(target) && read.contains(identity(target))) {
      throw new BadInputException(target + ": is an input, and would be overwritten");
    }
  }

  /** Returns what is equal for all the names of one file, which need not exist yet. */
  public static Object identity(Path file) {
    try {
      Object key =
          Files.exists(file)
              ? Files.readAttributes(file, BasicFileAttributes.class).fileKey()
              : null;
      return Objects.requireNonNullElseGet(key, () -> resolve(file));
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }

  /** Returns where a path leads once every link is followed, even if nothing is there yet. */
  public static Path resolve(Path path) {
    try {
      Path at = path.toAbsolutePath();
      for (int links = 0; Files.isSymbolicLink(at) && !Files.exists(at); links++) {
        if (links == MOST_LINKS) {
          throw new BadInputException(path + ": is a link that leads back to itself");
        }
        at = at.resolveSibling(Files.readSymbolicLink(at));
      }
      Path parent = at.getParent();
      return Files.exists(at) || parent == null
          ? at.toRealPath()
          : resolve(parent).resolve(at.getFileName()).normalize();
    } catch (IOException e) {
      throw new BadInputException(path + ": " + IoErrors.cause(e), e);
    }
  }
}
