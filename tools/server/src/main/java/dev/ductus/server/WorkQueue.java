package dev.ductus.server;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs requests in turn on a few threads. A request takes its place before its body is read, and
 * pays for the body as it arrives, so both their number and their memory are bounded.
 */
final class WorkQueue implements AutoCloseable {
  private final ThreadPoolExecutor workers;
  private final Semaphore places;
  private final Semaphore room;
  private final AtomicLong usualNanos = new AtomicLong();

  WorkQueue(int threads, int waiting, int bytes) {
    workers =
        new ThreadPoolExecutor(
            threads,
            threads,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setNameFormat("ductus-worker-%d").setDaemon(true).build());
    places = new Semaphore(threads + waiting);
    room = new Semaphore(bytes);
  }

  /** Returns a place, or refuses with 429. */
  Place admit() {
    take(places, 1);
    return new Place();
  }

  private void take(Semaphore supply, int amount) {
    if (!supply.tryAcquire(amount)) {
      long untilOneEnds = usualNanos.get() / workers.getCorePoolSize();
      throw Refusal.busy("The server is busy", 1 + TimeUnit.NANOSECONDS.toSeconds(untilOneEnds));
    }
  }

  int running() {
    return workers.getActiveCount();
  }

  int waiting() {
    return workers.getQueue().size();
  }

  /** Waits for cancelled work to stop, since the host may next free the models that it uses. */
  @Override
  public void close() {
    MoreExecutors.shutdownAndAwaitTermination(workers, Duration.ofMinutes(1));
  }

  /** One request's hold on the queue, for one thread. Closing it stops any unfinished work. */
  final class Place implements AutoCloseable {
    private int held;
    private @Nullable FutureTask<Answer> task;

    private Place() {}

    void hold(int bytes) {
      take(room, bytes);
      held += bytes;
    }

    Future<Answer> submit(Supplier<Answer> work) {
      task = new FutureTask<>(() -> timed(work));
      workers.execute(task);
      return task;
    }

    private Answer timed(Supplier<Answer> work) {
      long start = System.nanoTime();
      Answer answer = work.get();
      usualNanos.accumulateAndGet(System.nanoTime() - start, (usual, now) -> (3 * usual + now) / 4);
      return answer;
    }

    @Override
    public void close() {
      if (task != null && task.cancel(true)) {
        workers.remove(task);
      }
      room.release(held);
      places.release();
    }
  }
}
