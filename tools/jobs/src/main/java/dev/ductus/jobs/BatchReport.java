package dev.ductus.jobs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What became of each file of a {@link Batch}. Immutable.
 *
 * <pre>{@code
 * report.rows().forEach(row -> System.out.println(row.input() + ": " + row.outcome()));
 * }</pre>
 *
 * @param rows one for each file, or each of PAN's problems, in the order of their names; never none
 */
public record BatchReport(List<Row> rows) {
  /** Copies the rows. */
  public BatchReport {
    rows = List.copyOf(rows);
  }

  /** What became of one item. */
  public enum Outcome {
    /** Its answer was saved. */
    ANSWERED,
    /** An earlier run had saved the answer to the same input and options. */
    KEPT,
    /** Its answer was not fit to release, so none was saved. */
    WITHHELD,
    /** It was bad, too large or too slow. */
    FAILED,
    /** It was not read: it is hidden, or has no place in PAN's layout. */
    SKIPPED
  }

  /**
   * One item.
   *
   * @param input its file or folder
   * @param outcome what became of it
   * @param answer where its answer is saved
   * @param summary the answer in a line, or why there is none; it may quote the text
   * @param warnings what else the user should know
   * @param failure why it failed
   */
  public record Row(
      Path input,
      Outcome outcome,
      Optional<Path> answer,
      String summary,
      List<String> warnings,
      Optional<Throwable> failure) {
    static Row skipped(Path input, String why) {
      return new Row(input, Outcome.SKIPPED, Optional.empty(), why, List.of(), Optional.empty());
    }

    @Override
    public String toString() {
      return "Row[" + outcome + "]";
    }
  }

  /** Returns how many items had an outcome. */
  public long count(Outcome outcome) {
    return rows.stream().filter(row -> row.outcome() == outcome).count();
  }
}
