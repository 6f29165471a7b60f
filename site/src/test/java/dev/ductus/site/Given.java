package dev.ductus.site;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * How a Java snippet in the manual gets its inputs. {@link SnippetsIT} runs it as the body of
 * {@link #run}, with the promised packages imported.
 *
 * <ul>
 *   <li>It may use the protected members below without declaring them. Add a field for a new name.
 *   <li>Its {@code Path.of(...)} leads into a scratch folder of its own, which holds a copy of each
 *       of the {@link #SAMPLES} that it names. Add an entry for a new input; an output needs none.
 * </ul>
 */
public abstract class Given {
  private static final String CORPUS = "../tools/cli/src/test/resources/corpus/";
  private static final String TRAINED = "../tools/cli/src/test/resources/formats/";
  private static final String DOCX = "../tools/documents/src/test/resources/samples/letter.docx";

  /** A store of tiny models alone, so that {@link #kit} falls back to the classic paths. */
  static final Path MODELS = Path.of(TRAINED, "store");

  /** The file or folder that stands for each name. */
  private static final Map<String, String> SAMPLES =
      Map.ofEntries(
          Map.entry("examples", "../examples"),
          Map.entry("letter.txt", "../examples/letter.txt"),
          Map.entry("letter.docx", DOCX),
          Map.entry("report.docx", DOCX),
          Map.entry("comment.txt", CORPUS + "questioned/chatty.txt"),
          Map.entry("letters", "../examples/known"),
          Map.entry("drafts", CORPUS + "known/chatty"),
          Map.entry("my-other-writing.txt", "../examples/known/walk.txt"),
          Map.entry("house-style", TRAINED + "transfer-1"));

  protected final String text = read("../examples/letter.txt");
  protected final String letter = text;
  protected final String note = read(CORPUS + "questioned/chatty.txt");
  protected final String questioned = note;
  protected final String myOtherWriting = read("../examples/known/walk.txt");
  protected final List<Document> letters = writings("chatty/bicycle", "chatty/kitchen");
  protected final List<Document> posts =
      writings("chatty/bicycle", "chatty/kitchen", "formal/archive", "formal/drainage");
  protected final String essay = String.join("\n", posts.stream().map(Document::text).toList());
  protected final Corpus population =
      new Corpus(
          Map.of(
              "formal", Author.of(writings("formal/archive", "formal/drainage")),
              "terse", Author.of(writings("terse/ferry", "terse/hives"))));
  protected Toolkit kit;

  /** Has one column, {@code body}. Spark starts only for a snippet that names it. */
  protected Dataset<Row> frame;

  Path scratch;

  /** The snippet's statements. A snippet that is a class has none. */
  protected void run() throws Exception {}

  protected void publish(String text) {}

  protected void holdForReview(Result result) {}

  /** Stands for {@code Path.of}. */
  protected Path inScratch(String first, String... more) {
    Path path = Path.of(first, more);
    String name = path.getName(0).toString();
    if (SAMPLES.containsKey(name) && Files.notExists(scratch.resolve(name))) {
      copy(Path.of(SAMPLES.get(name)), scratch.resolve(name));
    }
    return scratch.resolve(path.subpath(0, path.getNameCount()));
  }

  private static void copy(Path from, Path to) {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Document> writings(String... names) {
    return Stream.of(names)
        .map(name -> Document.of(read(CORPUS + "known/" + name + ".txt")))
        .toList();
  }

  private static String read(String file) {
    try {
      return Files.readString(Path.of(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
