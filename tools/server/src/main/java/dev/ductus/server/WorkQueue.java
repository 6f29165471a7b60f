package dev.ductus.server;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ductus.spi.Cancellation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs requests in turn on a few threads. A request takes its place before its body is read, and
 * pays for the body as it arrives, so both their number and their memory are bounded.
 */
final class WorkQueue implements AutoCloseable {
  private static final int LARGEST_BATCH = 64;

  /** None of a batch is answered until all are, so slow work is not batched. */
  private static final long LONGEST_BATCH_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final BlockingDeque<Runnable> tasks = new LinkedBlockingDeque<>();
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
            tasks,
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

  /** A model scores short texts much faster together, so a call brings along those that join it. */
  private Answer answer(Call call) {
    long start = System.nanoTime();
    List<Task> peers = takePeers(call);
    List<Answer> answers;
    try {
      answers = call.runWith(peers.stream().map(peer -> peer.call).toList());
    } catch (RuntimeException | Error e) {
      if (peers.isEmpty()) {
        throw e;
      }
      // One bad text, or one client that left, must not fail the rest.
      for (Task peer : Lists.reverse(peers)) {
        peer.call.separate();
        tasks.addFirst(peer);
      }
      Cancellation.check();
      return call.run();
    }
    for (int i = 0; i < peers.size(); i++) {
      peers.get(i).complete(answers.get(i + 1));
    }
    long each = (System.nanoTime() - start) / answers.size();
    usualNanos.updateAndGet(usual -> (3 * usual + each) / 4);
    return answers.get(0);
  }

  /** Leaves each of the other threads its share. */
  private List<Task> takePeers(Call call) {
    long inTime = LONGEST_BATCH_NANOS / (1 + usualNanos.get());
    long most =
        Math.min(Math.min(LARGEST_BATCH, inTime) - 1, waiting() / workers.getCorePoolSize());
    List<Task> peers = new ArrayList<>();
    for (Runnable next : tasks) {
      if (peers.size() < most
          && next instanceof Task peer
          && call.joins(peer.call)
          && tasks.remove(peer)) {
        peers.add(peer);
      }
    }
    return peers;
  }

  int running() {
    return workers.getActiveCount();
  }

  int waiting() {
    return tasks.size();
  }

  /** Waits for cancelled work to stop, since the host may next free the models that it uses. */
  @Override
  public void close() {
    MoreExecutors.shutdownAndAwaitTermination(workers, Duration.ofMinutes(1));
  }

  private final class Task extends FutureTask<Answer> {
    final Call call;

    Task(Call call) {
      super(() -> answer(call));
      this.call = call;
    }

    void complete(Answer answer) {
      set(answer);
    }
  }

  /** One request's hold on the queue, for one thread. Closing it stops any unfinished work. */
  final class Place implements AutoCloseable {
    private int held;
    private @Nullable Task task;

    private Place() {}

    void hold(int bytes) {
      take(room, bytes);
      held += bytes;
    }

    Future<Answer> submit(Call call) {
      task = new Task(call);
      workers.execute(task);
      return task;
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
