package dev.ductus.training.rewriting;

import static dev.ductus.models.RewriteTask.CIVIL;
import static dev.ductus.models.RewriteTask.FORMAL;
import static dev.ductus.models.RewriteTask.INFORMAL;
import static dev.ductus.models.RewriteTask.NEGATIVE;
import static dev.ductus.models.RewriteTask.PARAPHRASE;
import static dev.ductus.models.RewriteTask.POSITIVE;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.ductus.models.RewriteTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The model-written examples of the shipped rewriter. Each row of their tables says one thing in
 * several ways, and a blank line ends a passage. The seed picks which way is the source, so a run
 * that carries on with another seed sees other pairs.
 */
public final class WrittenExamples {
  private static final List<String> GENRES =
      List.of("humanities", "society", "sciences", "reports", "mail", "fiction", "posts");

  // The columns of formality.tsv, after the first, which is the sentence as hastily typed.
  private static final int CASUAL = 1;
  private static final int PLAIN = 2;
  private static final int FORMAL_COLUMN = 3;

  /** The share of a style's examples that show the sentence before. */
  private static final double WITH_CONTEXT = 0.25;

  private record Row(List<String> previous, List<String> ways) {}

  private final Random random;
  private final List<RewriteExample> examples = new ArrayList<>();

  private WrittenExamples(long seed) {
    this.random = new Random(seed);
  }

  /** Returns the examples of every task. */
  public static List<RewriteExample> all(long seed) {
    WrittenExamples written = new WrittenExamples(seed);
    GENRES.forEach(genre -> rows("paraphrase-" + genre).forEach(written::addParaphrases));
    for (Row row : rows("formality")) {
      written.add(FORMAL, row, written.random.nextInt(PLAIN + 1), FORMAL_COLUMN);
      written.add(INFORMAL, row, written.random.nextBoolean() ? PLAIN : FORMAL_COLUMN, CASUAL);
    }
    for (Row row : rows("polarity")) {
      written.add(NEGATIVE, row, 0, 1);
      written.add(POSITIVE, row, 1, 0);
    }
    rows("civil").forEach(row -> written.add(CIVIL, row, 0, 1));
    return written.examples;
  }

  private void addParaphrases(Row row) {
    List<String> ways = row.ways();
    examples.add(new RewriteExample(PARAPHRASE, "", ways.get(0), ways.subList(1, ways.size())));
  }

  private void add(RewriteTask task, Row row, int from, int to) {
    boolean shown = random.nextDouble() < WITH_CONTEXT && !row.previous().isEmpty();
    String previous = shown ? row.previous().get(from) : "";
    examples.add(
        new RewriteExample(task, previous, row.ways().get(from), List.of(row.ways().get(to))));
  }

  private static List<Row> rows(String table) {
    List<Row> rows = new ArrayList<>();
    List<String> previous = List.of();
    try {
      var file = Resources.getResource(WrittenExamples.class, "pairs/" + table + ".tsv");
      for (String line : Resources.readLines(file, StandardCharsets.UTF_8)) {
        List<String> ways = line.contains("\t") ? Splitter.on('\t').splitToList(line) : List.of();
        if (!ways.isEmpty()) {
          rows.add(new Row(previous, ways));
        }
        previous = ways;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }
}
