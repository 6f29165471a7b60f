package dev.ductus.detectors.changes;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CancellingChangesTest {
  /**
   * Notes how much it allocates between two looks at its interrupt flag. Unlike time, that measure
   * of work is the same on a busy machine.
   */
  private static final class Watched extends Thread {
    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Runnable work;
    private final long patience;
    private long looks;
    private long allocated;
    private long longestStretch;
    private boolean cancelled;

    Watched(Runnable work, long patience) throws InterruptedException {
      this.work = work;
      this.patience = patience;
      start();
      join();
    }

    @Override
    public void run() {
      try {
        work.run();
        note();
      } catch (CancellationException e) {
        cancelled = true;
      }
    }

    @Override
    public boolean isInterrupted() {
      note();
      return ++looks > patience;
    }

    private void note() {
      long now = threads.getCurrentThreadAllocatedBytes();
      longestStretch = Math.max(longestStretch, now - allocated);
      allocated = now;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"paragraph", "sentence"})
  void noStageOfALongDocumentIgnoresAnInterrupt(String unit) throws InterruptedException {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      Detector detector =
          kit.detector("changes", Options.of("unit", unit).with("typography", false));
      detector.preload();
      String text = (Samples.mixed() + "\n\n").repeat(40);
      Runnable work = () -> detector.detect(Document.of(text));

      Watched whole = new Watched(work, Long.MAX_VALUE);
      assertThat(whole.cancelled).isFalse();
      assertThat(whole.longestStretch).as("bytes between two checks").isLessThan(1_500_000);

      Watched stopped = new Watched(work, whole.looks / 10);
      assertThat(stopped.cancelled).isTrue();
      assertThat(stopped.looks).isEqualTo(whole.looks / 10 + 1);
    }
  }
}
