package dev.ductus;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Gives work a time limit. Operators stop when their thread is interrupted, and this interrupts it.
 *
 * <pre>{@code
 * Result result = Deadline.within(Duration.ofSeconds(5), () -> pipeline.apply(document));
 * }</pre>
 *
 * <p>Any number of threads may each run work under a deadline of their own.
 */
public final class Deadline {
  /** The work did not finish in time. Its operators can be used again. */
  public static final class ExceededException extends CancellationException {
    private static final long serialVersionUID = 1;

    private ExceededException(Duration limit) {
      super(
          "not done within "
              + BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString()
              + " s");
    }
  }

  private final Thread worker = Thread.currentThread();
  private boolean over;
  private boolean expired;

  private Deadline() {}

  /**
   * Runs the work on the calling thread. An interrupt that the deadline caused is cleared; one from
   * elsewhere is left set. Work that finishes late without noticing still gives its result.
   *
   * @throws ExceededException if the work stopped because its time was up
   */
  public static <T> T within(Duration limit, Supplier<T> work) {
    Deadline deadline = new Deadline();
    CompletableFuture<Boolean> alarm = new CompletableFuture<>();
    var unused =
        alarm
            .completeOnTimeout(true, TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS)
            .thenRun(deadline::expire);
    try {
      return work.get();
    } catch (CancellationException e) {
      if (deadline.hasExpired()) {
        throw new ExceededException(limit);
      }
      throw e;
    } finally {
      deadline.end();
      alarm.cancel(false);
    }
  }

  private synchronized void expire() {
    if (!over && !worker.isInterrupted()) {
      expired = true;
      worker.interrupt();
    }
  }

  private synchronized boolean hasExpired() {
    return expired;
  }

  private synchronized void end() {
    over = true;
    if (expired) {
      Thread.interrupted();
    }
  }
}
