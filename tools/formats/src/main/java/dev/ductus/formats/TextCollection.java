package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.documents.DocumentFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Texts whose authors may be unknown: files, folders of them at any depth, and tables of texts or
 * of files. A folder's file that cannot be read is named in a warning and left out.
 */
public final class TextCollection {
  /**
   * A text.
   *
   * @param name its file, or its line of a file
   * @param title its file's name without the extension, or its row's source or number
   * @param author who the layout says wrote it, or nothing
   * @param file the file that holds it alone, if one does
   */
  public record Text(String name, String title, String author, Optional<Path> file, String text) {
    @Override
    public String toString() {
      return name;
    }
  }

  private final Function<Path, DocumentFile> opener;
  private final Consumer<String> warnings;
  private final boolean lines;
  private final List<Text> texts = new ArrayList<>();
  private final List<Path> files = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();
  private boolean complete = true;

  /**
   * Reads the texts.
   *
   * @param lines whether each line of a file is a text
   * @throws BadInputException if a file that is named cannot be read
   */
  public TextCollection(
      List<Path> paths,
      boolean lines,
      Function<Path, DocumentFile> opener,
      Consumer<String> warnings) {
    this.opener = opener;
    this.warnings = warnings;
    this.lines = lines;
    Map<Path, String> folders = new LinkedHashMap<>();
    for (Path path : paths) {
      for (Path file : Folders.files(path)) {
        if (lines || !CorpusRow.isTable(file)) {
          folders.putIfAbsent(file, folderOf(file, path));
        } else if (Files.isDirectory(path)) {
          warnings.accept(file + ": is a table; passed over. To use its texts, name it");
        } else {
          addTable(file);
        }
      }
    }
    Function<Path, String> authors = authors(folders);
    folders.keySet().forEach(file -> addFile(file, authors.apply(file), paths.contains(file)));
  }

  /** Collects files that have been read, under their own names and with no authors. */
  public static TextCollection of(List<DocumentFile> files, boolean lines) {
    Inputs none = Inputs.standard(warning -> {});
    TextCollection all = new TextCollection(List.of(), lines, none::open, none.warnings());
    files.forEach(file -> all.add(file, file.name(), "", Optional.empty()));
    return all;
  }

  /** Returns the name of the highest folder below the named one that holds a file, or its own. */
  private static String folderOf(Path file, Path named) {
    Path below = named.relativize(file);
    Path folder = below.getNameCount() > 1 ? below.getName(0) : file.getParent();
    return folder == null || folder.getFileName() == null ? "" : folder.getFileName().toString();
  }

  /** Folders name the authors if there are several; otherwise file names do, if any recurs. */
  private static Function<Path, String> authors(Map<Path, String> folders) {
    if (Set.copyOf(folders.values()).size() > 1) {
      return file -> folders.getOrDefault(file, "");
    }
    List<Path> all = List.copyOf(folders.keySet());
    Function<Path, String> byName = AuthorNames.among(Path.of(""), all, onlyColoursDepend -> {});
    long authors = all.stream().map(byName).distinct().count();
    return authors > 1 && authors < all.size() ? byName : file -> "";
  }

  private void addTable(Path table) {
    files.add(table);
    int number = 0;
    for (CorpusRow row : CorpusRow.read(table, warnings)) {
      String author = row.get(Column.AUTHOR).strip();
      number++;
      String title = row.get(Column.SOURCE).isEmpty() ? "" + number : row.get(Column.SOURCE);
      if (row.file().isPresent()) {
        addFile(row.file().get(), author, false);
      } else {
        row.text(warnings)
            .ifPresent(t -> texts.add(new Text(row.place(), title, author, Optional.empty(), t)));
      }
    }
  }

  private void addFile(Path path, String author, boolean named) {
    if (!seen.add(path.toAbsolutePath().normalize())) {
      return;
    }
    files.add(path);
    try {
      add(opener.apply(path), AuthorNames.stem(path), author, Optional.of(path));
    } catch (BadInputException e) {
      if (named) {
        throw e;
      }
      warnings.accept(e.getMessage() + "; left out");
      complete = false;
    }
  }

  private void add(DocumentFile file, String title, String author, Optional<Path> path) {
    if (!lines) {
      texts.add(new Text(file.name(), title, author, path, file.document().text()));
      return;
    }
    int number = 0;
    for (String line : TextFile.of(file).document().text().split("\r?\n", -1)) {
      String place = ":" + ++number;
      if (!line.isBlank()) {
        texts.add(new Text(file.name() + place, title + place, author, Optional.empty(), line));
      }
    }
  }

  /** Returns the texts: those of tables, and then the files in the order named. */
  public List<Text> texts() {
    return List.copyOf(texts);
  }

  /** Returns the files that were opened, with those that a table lists. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  /** Returns whether every file could be read. */
  public boolean complete() {
    return complete;
  }
}
