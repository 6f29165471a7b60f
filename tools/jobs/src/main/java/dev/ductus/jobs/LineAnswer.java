package dev.ductus.jobs;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.formats.SpreadsheetCsv;
import dev.ductus.formats.TextRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A job's answer to one of its {@link Lines}: a report, or why there is none. Immutable.
 *
 * <pre>{@code
 * job.detectLines(comments, answer -> System.out.println(answer.toJson()));
 * }</pre>
 *
 * @param <R> the job's report
 */
public final class LineAnswer<R extends Report> implements Report {
  private final LineJob<R>.Run run;
  private final TextRecord record;
  private final @Nullable R report;

  LineAnswer(LineJob<R>.Run run, TextRecord record, @Nullable R report) {
    this.run = run;
    this.record = record;
    this.report = report;
  }

  /** Returns the file's name, and the line on which the text starts. */
  public String name() {
    return record.place();
  }

  /** Returns the layout that the text was found in. */
  public Lines.Layout layout() {
    return run.layout;
  }

  /** Returns the record's id, if it has one. One that is no string is given as its JSON. */
  public Optional<String> id() {
    return Optional.of(record.id())
        .filter(id -> !id.isNull())
        .map(id -> id.isTextual() ? id.textValue() : id.toString());
  }

  /** Returns why the record has no report, if it has none. */
  public Optional<BadInputException> failure() {
    return record.fault();
  }

  /**
   * Returns the report.
   *
   * @throws BadInputException the {@link #failure}, if there is one
   */
  public R report() {
    if (report == null) {
      throw record.fault().orElseThrow();
    }
    return report;
  }

  /** Returns the report's JSON, or an {@code error}. A record's starts with its {@code id}. */
  @Override
  public String toJson() {
    String json = report == null ? Json.write(Map.of("error", error())) : run.job().json(report);
    return layout() == Lines.Layout.PLAIN
        ? json
        : "{\"id\":" + Json.write(record.id()) + "," + json.substring(1);
  }

  /**
   * Returns the header of {@link #toCsv}'s rows. It has a byte-order mark unless the input was in
   * UTF-8 without one, since Excel then needs it.
   */
  public String csvHeader() {
    return (run.plainUtf8 ? "" : "\uFEFF")
        + SpreadsheetCsv.row(row("id", run.columns(), LineJob.NOTE));
  }

  /**
   * Returns a row with the id, the report's chief fields and a note of what went amiss. An
   * apostrophe goes before what a spreadsheet would run as a formula.
   */
  public String toCsv() {
    Map<String, Object> cells =
        new LinkedHashMap<>(
            report == null ? Map.of(LineJob.NOTE, "failed: " + error()) : run.job().cells(report));
    List<Object> values =
        List.copyOf(
            Lists.transform(
                run.columns(), name -> Objects.requireNonNullElse(cells.remove(name), "")));
    StringJoiner note = new StringJoiner("; ");
    cells.forEach(
        (name, value) -> {
          if (!value.equals("")) {
            note.add(name.equals(LineJob.NOTE) ? value.toString() : name + " " + value);
          }
        });
    return SpreadsheetCsv.row(row(id().orElse(""), values, note.toString()));
  }

  private static List<Object> row(String first, List<?> middle, String last) {
    List<Object> row = new ArrayList<>(middle);
    row.add(0, first);
    row.add(last);
    return row;
  }

  private String error() {
    return String.valueOf(record.fault().orElseThrow().getMessage());
  }

  @Override
  public String toString() {
    return name();
  }
}
