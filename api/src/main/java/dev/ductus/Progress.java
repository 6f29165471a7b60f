package dev.ductus;

import java.util.function.Supplier;

/**
 * Hears how long work is going. It may be called from any thread.
 *
 * <pre>{@code
 * Progress progress = (task, done, total) -> System.err.println(task + ": " + done);
 * }</pre>
 */
@FunctionalInterface
public interface Progress {
  /** Hears nothing. */
  Progress NONE = (task, done, total) -> {};

  /** Reports {@code done} units of {@code total}, which is -1 if unknown. Equal means finished. */
  void update(String task, long done, long total);

  /**
   * Runs work on the calling thread, and lets a listener hear what that thread reports. Use it to
   * follow one request among the many that share a toolkit, whose own listener still hears of all.
   */
  static <T> T heardBy(Progress listener, Supplier<T> work) {
    return ThreadProgress.heardBy(listener, work);
  }
}
