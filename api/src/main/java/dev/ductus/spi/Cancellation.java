package dev.ductus.spi;

import java.util.concurrent.CancellationException;

/**
 * Lets a host stop long work by interrupting its thread.
 *
 * <pre>{@code
 * for (Sentence sentence : sentences) {
 *   Cancellation.check();
 *   treat(sentence);
 * }
 * }</pre>
 *
 * <p>It looks only at the calling thread.
 */
public final class Cancellation {
  private Cancellation() {}

  /**
   * Call it between units of work. It leaves the thread's interrupt flag set.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The thread was interrupted");
    }
  }
}
