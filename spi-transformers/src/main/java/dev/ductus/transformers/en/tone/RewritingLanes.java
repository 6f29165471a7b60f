package dev.ductus.transformers.en.tone;

import dev.ductus.spi.Context;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Lets only so many of a toolkit's threads run the rewriting models at once. The others wait their
 * turn asleep, which leaves a processor for the texts that need no rewrite.
 */
record RewritingLanes(Semaphore free) {
  static RewritingLanes of(Context context) {
    int lanes = (Runtime.getRuntime().availableProcessors() - 1) / context.settings().threads();
    return context.shared(
        RewritingLanes.class,
        "",
        () -> new RewritingLanes(new Semaphore(Math.max(1, lanes), true)));
  }

  <T> T run(Supplier<T> work) {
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
