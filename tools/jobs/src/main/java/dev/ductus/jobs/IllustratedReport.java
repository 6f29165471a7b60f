package dev.ductus.jobs;

/**
 * A report that also gives a page, and files for a paper. Only Ductus implements it.
 *
 * <pre>{@code
 * byte[] tree = report.exports().bytes("dendrogram.svg");
 * }</pre>
 */
public interface IllustratedReport extends Report {
  /** Returns lines for a person. */
  String toText();

  /** Returns a page in one file. It has its figures if they can be drawn, and otherwise says so. */
  String toHtml();

  /** Returns the page, the tables and the figures as files. */
  Exports exports();
}
