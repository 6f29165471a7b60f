package dev.ductus.cli;

import dev.ductus.Deadline;
import dev.ductus.Score;
import dev.ductus.documents.LimitException;
import java.util.Locale;

/** Scores, failures and users' text, worded for a terminal. */
final class ReportPrinter {
  private ReportPrinter() {}

  static String words(Score score) {
    return score instanceof Score.Abstention abstention
        ? "no answer: " + abstention.reason()
        : String.format(Locale.ROOT, "%.3f", score.asDouble().orElseThrow());
  }

  /** Words a failure on one line, with the remedy that the command line offers. */
  static String explain(Throwable error) {
    if (error instanceof OutOfMemoryError) {
      return "out of memory; allow more, as in DUCTUS_JAVA_OPTS=-Xmx8g";
    }
    String message = printable(String.valueOf(error.getMessage()));
    if (error instanceof LimitException past) {
      return message + "; to raise it, add --limit " + past.limit() + "=N";
    }
    return error instanceof Deadline.ExceededException ? message + " (--timeout)" : message;
  }

  /** Makes a user's text safe to show on one line of a terminal. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ");
  }
}
