package dev.ductus;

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
}
