package dev.ductus.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * Reads posts from JSON Lines, or from CSV or TSV with a header, any of which may be gzipped. A
 * post has {@code author} and {@code text}, and may have {@code thread} and {@code domain}.
 */
public final class PostFiles {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private PostFiles() {}

  /** Returns whether the file's name is that of a file of posts. */
  public static boolean matches(Path file) {
    return List.of("jsonl", "csv", "tsv").contains(extension(file));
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
        String content = content(file);
        switch (extension(file)) {
          case "csv" -> table(file, content, ',', posts);
          case "tsv" -> table(file, content, '\t', posts);
          default -> jsonLines(file, content, posts);
        }
      }
    }
    if (posts.isEmpty()) {
      throw new BadInputException(path + ": holds no posts (.jsonl, .csv or .tsv)");
    }
    return List.copyOf(posts);
  }

  private static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.replaceFirst("\\.gz$", "").replaceFirst(".*\\.", "");
  }

  private static String content(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
      return TextFile.read(file).text();
    }
    try (InputStream packed = Files.newInputStream(file);
        InputStream in = new GZIPInputStream(packed)) {
      return TextFile.decode(file.toString(), in.readAllBytes()).text();
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }

  private static void table(Path file, String content, char delimiter, List<Post> posts) {
    int number = 0;
    for (Map<String, String> row : HeadedTable.rows(file, content, delimiter)) {
      posts.add(post(file + ", row " + ++number, JSON.valueToTree(row)));
    }
  }

  private static void jsonLines(Path file, String content, List<Post> posts) {
    String[] lines = content.split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      if (!lines[i].isBlank()) {
        String place = file + ", line " + (i + 1);
        try {
          posts.add(post(place, JSON.readTree(lines[i])));
        } catch (JsonProcessingException quotesTheText) {
          throw new BadInputException(place + ": is not JSON");
        }
      }
    }
  }

  private static Post post(String place, JsonNode fields) {
    String author = fields.path("author").asText("");
    if (author.isEmpty() || !fields.path("text").isTextual()) {
      throw new BadInputException(place + ": has no '" + (author.isEmpty() ? "author'" : "text'"));
    }
    return new Post(
        author,
        fields.path("thread").asText(""),
        fields.path("domain").asText(""),
        fields.path("text").asText());
  }
}
