package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists folders in name order, without the stray files that desktops leave in them. */
public final class Folders {
  /** The name of the record that a batch keeps of its answers. */
  public static final String BATCH_RECORD = ".ductus-batch";

  private static final Pattern STRAY =
      Pattern.compile(
          "(?is)thumbs\\.db|desktop\\.ini|__macosx|\\.ds_store|\\._.*|~\\$.*|\\.~lock\\..*|"
              + Pattern.quote(BATCH_RECORD));

  private Folders() {}

  /** Returns a folder's files and folders that are not hidden. */
  public static List<Path> children(Path folder) {
    return entries(folder).stream().filter(entry -> !isHidden(entry)).toList();
  }

  /** Returns the files at any depth below a folder, or the path itself if it is no folder. */
  public static List<Path> files(Path path) {
    return files(path, hidden -> {});
  }

  /** Does as {@link #files(Path)}, and tells of the hidden files and folders that it leaves out. */
  public static List<Path> files(Path path, Consumer<Path> hidden) {
    List<Path> files = new ArrayList<>();
    collect(path, files, new HashSet<>(), hidden);
    return files;
  }

  private static void collect(
      Path path, List<Path> files, Set<Path> visited, Consumer<Path> hidden) {
    if (!Files.isDirectory(path)) {
      files.add(path);
    } else if (visited.add(OverwriteGuard.resolve(path))) {
      for (Path entry : entries(path)) {
        if (isHidden(entry)) {
          hidden.accept(entry);
        } else {
          collect(entry, files, visited, hidden);
        }
      }
    }
  }

  private static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !STRAY.matcher(name(entry)).matches()).sorted().toList();
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + IoErrors.cause(e), e);
    }
  }

  private static boolean isHidden(Path path) {
    return name(path).startsWith(".");
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
