package dev.ductus.jobs.internal;

import com.google.common.base.Throwables;
import dev.ductus.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Does a job for each item on the host's threads, and reports progress. */
public final class Work {
  private Work() {}

  /** Returns the results in order. */
  public static <T, R> List<R> map(
      String task, List<T> items, Settings settings, Function<T, R> job) {
    ExecutorService pool = Executors.newFixedThreadPool(settings.threads());
    try {
      List<Future<R>> pending =
          items.stream().map(item -> pool.submit(() -> job.apply(item))).toList();
      List<R> results = new ArrayList<>();
      for (Future<R> result : pending) {
        results.add(result.get());
        settings.progress().update(task, results.size(), items.size());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The thread was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() != null) {
        Throwables.throwIfUnchecked(e.getCause());
      }
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }
}
