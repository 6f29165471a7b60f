package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Lists folders in name order, without the stray files that desktops leave in them. */
public final class Folders {
  private static final Set<String> STRAY = Set.of("thumbs.db", "desktop.ini", "__macosx");

  private Folders() {}

  /** Returns a folder's files and folders. */
  public static List<Path> children(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !isStray(entry)).sorted().toList();
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + IoErrors.cause(e), e);
    }
  }

  /** Returns the files at any depth below a folder, or the path itself if it is no folder. */
  public static List<Path> files(Path path) {
    List<Path> files = new ArrayList<>();
    collect(path, files, new HashSet<>());
    return files;
  }

  private static void collect(Path path, List<Path> files, Set<Path> visited) {
    if (!Files.isDirectory(path)) {
      files.add(path);
      return;
    }
    try {
      if (visited.add(path.toRealPath())) {
        children(path).forEach(child -> collect(child, files, visited));
      }
    } catch (IOException e) {
      throw new BadInputException(path + ": " + IoErrors.cause(e), e);
    }
  }

  private static boolean isStray(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return name.startsWith(".") || name.startsWith("~$") || STRAY.contains(name);
  }
}
