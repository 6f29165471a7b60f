package dev.ductus.server;

import dev.ductus.Progress;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** How far one request's work has come. Its worker writes it, and any thread may read it. */
final class TaskProgress implements Progress {
  private record State(String task, long done, long total) {}

  private static final State WORKING = new State("Working", 0, -1);

  private final Map<String, Long> unfinished = new HashMap<>();
  private volatile State state = new State("Waiting", 0, -1);

  /** Runs the work. The toolkit's listener hears that each task has ended, even if it failed. */
  <T> T follow(Supplier<T> work, Progress toolkits) {
    state = WORKING;
    try {
      return Progress.heardBy(this, work);
    } finally {
      unfinished.forEach((task, done) -> toolkits.update(task, done, done));
    }
  }

  @Override
  public void update(String task, long done, long total) {
    if (done == total) {
      unfinished.remove(task);
      state = WORKING;
    } else {
      unfinished.put(task, done);
      state = new State(task, done, total);
    }
  }

  String toJson() {
    State now = state;
    return Json.object()
        .put("task", now.task())
        .put("done", now.done())
        .put("total", now.total())
        .toString();
  }
}
