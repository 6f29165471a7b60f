package dev.ductus.cli;

import dev.ductus.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows a bar for each task that takes over a second: redrawn on a terminal, a line in a log. */
final class ProgressLines implements Progress, AutoCloseable {
  private static final int WIDTH = 79;
  private static final long QUIET_NANOS = 1_000_000_000;

  private final PrintStream err;
  private final AtomicReference<String> lastLine = new AtomicReference<>("");
  private final Map<String, Long> started = new HashMap<>();
  private final Map<String, ProgressBar> bars = new HashMap<>();

  ProgressLines(PrintStream err) {
    this.err = err;
  }

  @Override
  public synchronized void update(String task, long done, long total) {
    long since = started.computeIfAbsent(task, unused -> System.nanoTime());
    if (System.nanoTime() - since > QUIET_NANOS) {
      bars.computeIfAbsent(task, unused -> open(task, done, total)).stepTo(done);
    }
    if (done == total) {
      started.remove(task);
      ProgressBar finished = bars.remove(task);
      if (finished != null) {
        finished.close();
      }
    }
  }

  private ProgressBar open(String task, long done, long total) {
    boolean terminal = Terminal.isInteractive();
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .startsFrom(done, Duration.ZERO)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(terminal ? 200 : 15_000)
        .setConsumer(
            terminal
                ? new ConsoleProgressBarConsumer(err, WIDTH)
                : new DelegatingProgressBarConsumer(this::log, WIDTH + task.length()))
        .build();
  }

  /** A bar that closes draws its last line twice. */
  private void log(String line) {
    if (!line.equals(lastLine.getAndSet(line))) {
      err.println(line);
    }
  }

  @Override
  public synchronized void close() {
    bars.values().forEach(ProgressBar::close);
    bars.clear();
  }
}
