package dev.ductus.training.rewriting;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.formats.TextFile;
import dev.ductus.models.RewriteTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A request to the rewriter, and good answers to it.
 *
 * @param task what is asked for
 * @param previous the sentence before the source, or nothing
 * @param source what is to be rewritten
 * @param targets one or more rewrites
 */
public record RewriteExample(
    RewriteTask task, String previous, String source, List<String> targets) {
  /** Copies the list. */
  public RewriteExample {
    targets = List.copyOf(targets);
  }

  /**
   * Reads lines of a task, a source and its targets, with tabs between. It skips blank lines and
   * those that start with "# ".
   *
   * @throws BadInputException naming the first line of another form
   */
  public static List<RewriteExample> fromTable(TextFile file) {
    List<RewriteExample> examples = new ArrayList<>();
    List<String> lines = file.text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isBlank() || lines.get(i).startsWith("# ")) {
        continue;
      }
      List<String> fields = Splitter.on('\t').trimResults().splitToList(lines.get(i));
      RewriteTask task =
          Enums.getIfPresent(RewriteTask.class, fields.get(0).toUpperCase(Locale.ROOT)).orNull();
      if (task == null || fields.size() < 3 || fields.contains("")) {
        String tasks = List.of(RewriteTask.values()).toString().toLowerCase(Locale.ROOT);
        throw new BadInputException(
            "%s: line %d is not one of the tasks %s, a source and its targets, with tabs between"
                .formatted(file.name(), i + 1, tasks));
      }
      examples.add(new RewriteExample(task, "", fields.get(1), fields.subList(2, fields.size())));
    }
    return examples;
  }

  @Override
  public String toString() {
    return "Example[" + task + ", " + targets.size() + " targets]";
  }
}
