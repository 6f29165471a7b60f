package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ductus.DuctusException;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Spreads batches for one native session over threads, and keeps it open while any is running. */
final class SessionWorkers<S extends SessionWorkers.Native> {
  /** Computes an answer for each item of a batch. */
  interface Job<T, R> {
    List<R> run(List<T> batch) throws OrtException;
  }

  /** A native session. Any number of threads may run it at once. */
  interface Native {
    void close() throws OrtException;
  }

  final S session;
  private final int threads;
  private final Consumer<SessionWorkers<?>> onClose;
  private final ExecutorService helpers =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ductus-neural-%d").build());
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private volatile boolean closed;

  SessionWorkers(S session, int threads, Consumer<SessionWorkers<?>> onClose) {
    this.session = session;
    this.threads = threads;
    this.onClose = onClose;
  }

  /** Returns each item's answer, computed in batches of like length and about {@code tokens}. */
  <T, R> List<R> map(List<T> items, ToIntFunction<T> length, int tokens, Job<T, R> job) {
    checkOpen();
    List<Integer> indices = IntStream.range(0, items.size()).boxed().toList();
    Queue<List<Integer>> batches =
        new ConcurrentLinkedQueue<>(
            LengthBuckets.plan(indices, i -> length.applyAsInt(items.get(i)), tokens, threads));
    AtomicReferenceArray<R> answers = new AtomicReferenceArray<>(items.size());
    Runnable drain =
        () -> {
          for (List<Integer> batch = batches.poll(); batch != null; batch = batches.poll()) {
            List<R> results = run(batch.stream().map(items::get).toList(), job);
            for (int i = 0; i < batch.size(); i++) {
              answers.set(batch.get(i), results.get(i));
            }
          }
        };
    List<Future<?>> started = new ArrayList<>();
    try {
      for (int i = Math.min(threads, batches.size()); i > 1; i--) {
        started.add(helpers.submit(drain));
      }
      drain.run();
      for (Future<?> helper : started) {
        helper.get();
      }
    } catch (RejectedExecutionException e) {
      throw new IllegalStateException("The model is closed", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The thread was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      batches.clear();
    }
    return indices.stream().map(i -> Objects.requireNonNull(answers.get(i))).toList();
  }

  /** Runs one batch on the caller's thread. */
  <T, R> List<R> run(List<T> batch, Job<T, R> job) {
    Cancellation.check();
    lock.readLock().lock();
    try {
      checkOpen();
      return job.run(batch);
    } catch (OrtException e) {
      throw new DuctusException("The model failed to run: " + e.getMessage(), e);
    } finally {
      lock.readLock().unlock();
    }
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The model is closed");
    }
  }

  void close() {
    lock.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        helpers.shutdown();
        onClose.accept(this);
        session.close();
      }
    } catch (OrtException e) {
      throw new DuctusException("The model failed to close: " + e.getMessage(), e);
    } finally {
      lock.writeLock().unlock();
    }
  }
}
