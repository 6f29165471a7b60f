package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ductus.DuctusException;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;

/**
 * A network that is ready to run. Give it many sequences at once: it batches them by length and
 * spreads the batches over the threads that the settings allow. On a processor, a sequence's output
 * does not depend on the others, or on the number of threads.
 *
 * <p>It is thread-safe. Closing waits for the batches in progress, and calls then throw {@link
 * IllegalStateException}. It closes with its model at the latest.
 */
public final class Network implements AutoCloseable {
  private final Backend backend;
  private final int maxLength;
  private final int threads;
  private final Consumer<Network> onClose;
  private final ExecutorService helpers =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ductus-neural-%d").build());
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private volatile boolean closed;

  Network(Backend backend, int maxLength, int threads, Consumer<Network> onClose) {
    this.backend = backend;
    this.maxLength = maxLength;
    this.threads = threads;
    this.onClose = onClose;
  }

  /** Returns each sequence's one row of output, for a blueprint that pools. */
  public List<float[]> run(List<Sequence> sequences) {
    List<float[]> vectors = new ArrayList<>();
    for (float[][] rows : rows(sequences)) {
      if (rows.length != 1) {
        throw new IllegalStateException("The network gives " + rows.length + " rows, not one");
      }
      vectors.add(rows[0]);
    }
    return vectors;
  }

  /**
   * Returns each sequence's rows of output: one if the blueprint pools, one for each picked
   * position if it picks, and otherwise one for each token.
   *
   * @throws IllegalArgumentException if a sequence is longer than the model allows
   */
  public List<float[][]> rows(List<Sequence> sequences) {
    checkOpen();
    for (Sequence sequence : sequences) {
      if (sequence.length() > maxLength || sequence.length() == 0) {
        throw new IllegalArgumentException(
            "A sequence has %d tokens, outside 1 to %d".formatted(sequence.length(), maxLength));
      }
    }
    Queue<List<Sequence>> batches =
        new ConcurrentLinkedQueue<>(
            Buckets.plan(sequences.stream().distinct().toList(), backend.batchTokens(), threads));
    Map<Sequence, float[][]> outputs = new ConcurrentHashMap<>();
    List<Future<?>> started = new ArrayList<>();
    try {
      for (int i = Math.min(threads, batches.size()); i > 1; i--) {
        started.add(helpers.submit(() -> drain(batches, outputs)));
      }
      drain(batches, outputs);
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
    List<float[][]> ordered = new ArrayList<>();
    for (Sequence sequence : sequences) {
      // A repeated sequence is computed once, but callers may change what they get.
      float[][] rows = Objects.requireNonNull(outputs.get(sequence));
      boolean repeats = outputs.size() < sequences.size();
      ordered.add(repeats ? Arrays.stream(rows).map(float[]::clone).toArray(float[][]::new) : rows);
    }
    return ordered;
  }

  private void drain(Queue<List<Sequence>> batches, Map<Sequence, float[][]> outputs) {
    for (List<Sequence> batch = batches.poll(); batch != null; batch = batches.poll()) {
      Cancellation.check();
      lock.readLock().lock();
      try {
        checkOpen();
        List<float[][]> results = backend.run(batch);
        for (int i = 0; i < batch.size(); i++) {
          outputs.put(batch.get(i), results.get(i));
        }
      } catch (OrtException e) {
        throw new DuctusException("The model failed to run: " + e.getMessage(), e);
      } finally {
        lock.readLock().unlock();
      }
    }
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The model is closed");
    }
  }

  @Override
  public void close() {
    lock.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        helpers.shutdown();
        onClose.accept(this);
        backend.close();
      }
    } catch (OrtException e) {
      throw new DuctusException("The model failed to close: " + e.getMessage(), e);
    } finally {
      lock.writeLock().unlock();
    }
  }
}
