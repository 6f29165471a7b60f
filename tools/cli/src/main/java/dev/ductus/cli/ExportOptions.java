package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.jobs.Exports;
import dev.ductus.jobs.IllustratedReport;
import dev.ductus.jobs.ReportFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that save a report's page, tables and figures. */
final class ExportOptions {
  @Option(names = "--html", paramLabel = "FILE", description = "Save a page with the figures.")
  @Nullable Path html;

  @Option(
      names = "-o",
      paramLabel = "DIR",
      description = "Save the page, the tables, and the figures as SVG and PNG.")
  @Nullable Path folder;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "With -o, save only the files with these names, stems or extensions.")
  List<String> only = new ArrayList<>();

  boolean wanted() {
    return html != null || folder != null;
  }

  /** Refuses, before any work, a folder that cannot take the files or that the job reads. */
  void check(List<Path> inputs) {
    if (folder != null) {
      Exports.checkFolder(folder, inputs);
    } else if (!only.isEmpty()) {
      throw new BadInputException("--only needs -o, the folder to save in");
    }
  }

  /**
   * Saves what was asked for.
   *
   * @param named the files and folders among the arguments
   * @param listed the files that those led to
   */
  void save(IllustratedReport report, List<Path> named, List<Path> listed) {
    List<Path> inputs = new ArrayList<>(named);
    inputs.addAll(listed);
    if (html != null) {
      ReportFiles.sparing(inputs).save(html, report.toHtml());
    }
    if (folder != null) {
      (only.isEmpty() ? report.exports() : report.exports().only(only)).save(folder, inputs);
    }
  }
}
