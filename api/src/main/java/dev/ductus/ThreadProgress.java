package dev.ductus;

import java.util.function.Supplier;

/** Tells a toolkit's listener of all work, and a thread's own listener of that thread's. */
record ThreadProgress(Progress shared) implements Progress {
  private static final ThreadLocal<Progress> OWN = new ThreadLocal<>();

  static <T> T heardBy(Progress listener, Supplier<T> work) {
    Progress outer = OWN.get();
    OWN.set(listener);
    try {
      return work.get();
    } finally {
      OWN.set(outer);
    }
  }

  @Override
  public void update(String task, long done, long total) {
    shared.update(task, done, total);
    Progress own = OWN.get();
    if (own != null) {
      own.update(task, done, total);
    }
  }
}
