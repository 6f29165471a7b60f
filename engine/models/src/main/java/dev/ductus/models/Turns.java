package dev.ductus.models;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets only so many threads run a model at once. The others wait asleep, in order of arrival. */
public final class Turns {
  private final Semaphore free;

  /** Creates turns for this many threads at a time, and for at least one. */
  public Turns(int threads) {
    this.free = new Semaphore(Math.max(1, threads), true);
  }

  /**
   * Does the work when its turn comes.
   *
   * @throws CancellationException if the thread is interrupted while it waits
   */
  public <T> T take(Supplier<T> work) {
    try {
      free.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The thread was interrupted");
    }
    try {
      return work.get();
    } finally {
      free.release();
    }
  }
}
