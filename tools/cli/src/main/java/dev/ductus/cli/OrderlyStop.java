package dev.ductus.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntSupplier;

/**
 * Holds the process until its work has stopped, when a signal ends it. An exit unloads libtorch,
 * and a thread that is still inside it then crashes the virtual machine.
 */
final class OrderlyStop {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private OrderlyStop() {}

  /** Does the work on this thread, which a signal interrupts. */
  static int run(IntSupplier work) {
    Thread worker = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    Runnable stop =
        () -> {
          worker.interrupt();
          var unused = Uninterruptibles.awaitUninterruptibly(ended, PATIENCE);
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop, "ductus-stop"));
    try {
      return work.getAsInt();
    } finally {
      ended.countDown();
    }
  }
}
