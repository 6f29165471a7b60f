package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads posts from JSON Lines, or from CSV or TSV with a header, any of which may be gzipped. A
 * post has {@code author} and {@code text}, and may have {@code thread} and {@code domain}.
 */
public final class PostFiles {
  private PostFiles() {}

  /** Returns whether the file's name is that of a file of posts. */
  public static boolean matches(Path file) {
    return List.of("jsonl", "csv", "tsv").contains(CorpusRow.extension(file));
  }

  /**
   * Reads a file, or every file of posts below a folder.
   *
   * @throws BadInputException naming the file and the line, if one is malformed or there is no post
   */
  public static List<Post> read(Path path) {
    List<Post> posts = new ArrayList<>();
    for (Path file : Folders.files(path)) {
      if (file.equals(path) || matches(file)) {
        CorpusRow.read(file, aboveTheHeader -> {}).forEach(row -> posts.add(post(row)));
      }
    }
    if (posts.isEmpty()) {
      throw new BadInputException(path + ": holds no posts (.jsonl, .csv or .tsv)");
    }
    return List.copyOf(posts);
  }

  private static Post post(CorpusRow row) {
    if (row.get(Column.AUTHOR).isEmpty()) {
      throw new BadInputException(row.place() + ": has no 'author'");
    }
    return new Post(
        row.get(Column.AUTHOR),
        row.get(Column.THREAD),
        row.get(Column.DOMAIN),
        row.require(Column.TEXT));
  }
}
