package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Format;
import java.util.List;

/**
 * The prose that the jobs see in a file, and what they leave out. Immutable.
 *
 * <pre>{@code
 * String json = new ProseReport(files.open(Path.of("reply.eml"))).toJson();
 * }</pre>
 *
 * @param file the file; if it has no prose, its JSON is a {@link BadInputException}
 */
public record ProseReport(DocumentFile file) implements Report {
  private record Dropped(String kind, String text) {}

  private record Fields(Format format, String text, List<Dropped> dropped, List<String> warnings) {}

  @Override
  public String toJson() {
    List<Dropped> dropped =
        file.omissions().stream().map(o -> new Dropped(o.kind(), o.text())).toList();
    return Json.write(new Fields(file.format(), file.document().text(), dropped, file.warnings()));
  }
}
