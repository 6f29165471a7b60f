package dev.ductus.cli;

import java.util.Locale;

/** How far a task has come, and how long the rest will take at its pace so far. Thread-safe. */
final class TaskPace {
  private static final int WIDTH = 78;
  private static final int LONGEST_NAME = 32;
  private static final int BAR = 16;
  private static final double NANOS = 1e9;

  private final String name;
  private final long first;
  private final long started;
  private long done;
  private long total;
  private long advanced;

  /** Times are those of {@link System#nanoTime}. */
  TaskPace(String task, long done, long total, long now) {
    String printable = ReportPrinter.printable(task);
    int excess = printable.length() - LONGEST_NAME;
    this.name = excess > 0 ? "..." + printable.substring(excess + 3) : printable;
    this.first = done;
    this.started = now;
    this.done = done;
    this.total = total;
    this.advanced = now;
  }

  synchronized long done() {
    return done;
  }

  synchronized void update(long done, long total, long now) {
    advanced = done > this.done ? now : advanced;
    this.done = done;
    this.total = total;
  }

  /** Returns the bar, padded so that it covers the one drawn before. */
  synchronized String line(long now) {
    String line = name + "  " + done + ", " + time((now - started) / NANOS) + " so far";
    if (total > 0) {
      double share = Math.min(1, (double) done / total);
      int filled = (int) (share * BAR);
      String bar = "=".repeat(filled) + " ".repeat(BAR - filled);
      line =
          String.format(
              Locale.ROOT, "%s [%s] %3d%%  %s", name, bar, (int) (100 * share), outlook(now));
    }
    return line + " ".repeat(Math.max(0, WIDTH - line.length()));
  }

  private String outlook(long now) {
    if (done >= total) {
      return "took " + time((advanced - started) / NANOS);
    }
    if (done == first) {
      return time((now - started) / NANOS) + " so far";
    }
    double each = (advanced - started) / NANOS / (done - first);
    double ofThisStep = Math.min(each, (now - advanced) / NANOS);
    return "about " + time(each * (total - done) - ofThisStep) + " left";
  }

  private static String time(double seconds) {
    long minutes = Math.round(seconds / 60);
    if (seconds < 90) {
      return Math.max(1, Math.round(seconds)) + " s";
    }
    return minutes < 90 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
  }
}
