package dev.ductus.formats;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Reads the paragraphs of a large collection, where it does not matter who wrote which. */
public final class ParagraphReader {
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");
  private static final int WIDEST_WRAPPED_LINE = 100;

  private ParagraphReader() {}

  /**
   * Reads the {@code .txt} files below a path, the last column of its {@code .tsv} files, and the
   * field {@code text} of its {@code .jsonl} and {@code .jsonl.gz} files. Others are passed over.
   */
  public static void read(Path path, Consumer<String> sink) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": no such file or folder");
    }
    ObjectMapper json = new ObjectMapper();
    for (Path file : Folders.files(path)) {
      String name = file.toString();
      if (name.endsWith(".txt")) {
        split(TextFile.read(file).text(), sink);
      } else if (name.endsWith(".tsv")) {
        TextFile.read(file)
            .text()
            .lines()
            .forEach(l -> sink.accept(l.substring(l.lastIndexOf('\t') + 1)));
      } else if (name.endsWith(".jsonl") || name.endsWith(".jsonl.gz")) {
        try (InputStream raw = Files.newInputStream(file);
            InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
          for (String line : TextFile.decode(name, in.readAllBytes()).text().lines().toList()) {
            split(json.readTree(line).path("text").asText(), sink);
          }
        } catch (IOException e) {
          throw new BadInputException(file + ": cannot be read as JSON Lines");
        }
      }
    }
  }

  private static void split(String text, Consumer<String> sink) {
    if (text.lines().allMatch(line -> line.length() <= WIDEST_WRAPPED_LINE)) {
      BLANK_LINE.splitAsStream(text).forEach(p -> sink.accept(p.replaceAll("\\s*\\n\\s*", " ")));
    } else {
      text.lines().forEach(sink);
    }
  }
}
