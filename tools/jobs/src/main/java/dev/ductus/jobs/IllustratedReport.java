package dev.ductus.jobs;

import java.nio.file.Path;
import java.util.List;

/**
 * A report that also gives a page, and files for a paper. Only Ductus implements it.
 *
 * <pre>{@code
 * byte[] tree = report.exports().bytes("dendrogram.svg");
 * }</pre>
 */
public interface IllustratedReport extends Report {
  /**
   * How a job's texts were read.
   *
   * @param files the files that were opened, with those that a table lists
   * @param complete whether every file could be read
   * @param warnings what the user should know
   */
  record Reading(List<Path> files, boolean complete, List<String> warnings) {
    /** Copies the lists. */
    public Reading {
      files = List.copyOf(files);
      warnings = List.copyOf(warnings);
    }
  }

  /** Returns lines for a person. */
  String toText();

  /** Returns a page in one file. It has its figures if they can be drawn, and otherwise says so. */
  String toHtml();

  /** Returns the page, the tables and the figures as files. */
  Exports exports();
}
