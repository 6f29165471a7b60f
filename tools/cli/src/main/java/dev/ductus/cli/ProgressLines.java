package dev.ductus.cli;

import dev.ductus.Progress;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;

/** Shows a bar for each task that takes over a second: redrawn on a terminal, a line in a log. */
final class ProgressLines implements Progress, AutoCloseable {
  private static final int WIDTH = 79;

  private final PrintStream err;
  private final AtomicReference<String> lastLine = new AtomicReference<>("");
  private final Map<String, TaskPace> running = new HashMap<>();
  private final Map<String, ProgressBar> bars = new HashMap<>();

  /** Tasks that several of a batch's items run at once, whose counts no one bar could follow. */
  private final Set<String> interleaved = new HashSet<>();

  ProgressLines(PrintStream err) {
    this.err = err;
  }

  @Override
  public synchronized void update(String task, long done, long total) {
    if (interleaved.contains(task)) {
      return;
    }
    TaskPace pace = running.computeIfAbsent(task, unused -> start(task, done, total));
    if (done < pace.done()) {
      interleaved.add(task);
      finish(task);
      return;
    }
    pace.update(done, total, System.nanoTime());
    if (done == total) {
      finish(task);
    }
  }

  /** The bar opens by the clock, since a task's first step may itself take long. */
  private TaskPace start(String task, long done, long total) {
    TaskPace pace = new TaskPace(task, done, total, System.nanoTime());
    if (done != total) {
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
          .execute(() -> open(task, pace));
    }
    return pace;
  }

  private synchronized void open(String task, TaskPace pace) {
    if (!pace.equals(running.get(task))) {
      return;
    }
    boolean terminal = Terminal.isInteractive();
    bars.put(
        task,
        new ProgressBarBuilder()
            .setRenderer((state, width) -> pace.line(System.nanoTime()))
            .continuousUpdate()
            .setUpdateIntervalMillis(terminal ? 250 : 15_000)
            .setConsumer(
                terminal
                    ? new ConsoleProgressBarConsumer(err, WIDTH)
                    : new DelegatingProgressBarConsumer(this::log, WIDTH))
            .build());
  }

  private void finish(String task) {
    running.remove(task);
    ProgressBar bar = bars.remove(task);
    if (bar != null) {
      bar.close();
    }
  }

  /** A bar that closes draws its last line twice. */
  private void log(String line) {
    String trimmed = line.stripTrailing();
    if (!trimmed.equals(lastLine.getAndSet(trimmed))) {
      err.println(trimmed);
    }
  }

  @Override
  public synchronized void close() {
    Set.copyOf(running.keySet()).forEach(this::finish);
  }
}
