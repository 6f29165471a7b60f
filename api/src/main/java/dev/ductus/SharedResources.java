package dev.ductus;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A toolkit's shared resources. Each loads once, without blocking the others, and closes with it.
 */
final class SharedResources {
  private record Key(Class<?> type, String name) {}

  private static final class Slot {
    volatile @Nullable Object value;
  }

  private final Map<Key, Slot> slots = new ConcurrentHashMap<>();
  private final Deque<AutoCloseable> toClose = new ArrayDeque<>();
  private volatile boolean closed;

  <T> T get(Class<T> type, String name, Supplier<? extends T> loader) {
    checkOpen();
    Slot slot = slots.computeIfAbsent(new Key(type, name), unused -> new Slot());
    Object value = slot.value;
    if (value == null) {
      synchronized (slot) {
        value = slot.value;
        if (value == null) {
          value = Objects.requireNonNull(loader.get(), "resource");
          own(value);
          slot.value = value;
        }
      }
    }
    return type.cast(value);
  }

  private synchronized void own(Object resource) {
    if (resource instanceof AutoCloseable closeable) {
      toClose.push(closeable);
    }
    if (closed) {
      // The toolkit was closed during the load.
      close();
      checkOpen();
    }
  }

  void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The toolkit is closed");
    }
  }

  /** Closes in reverse order of loading, so that a resource outlives those built on it. */
  synchronized void close() {
    closed = true;
    slots.clear();
    while (!toClose.isEmpty()) {
      try {
        toClose.pop().close();
      } catch (Exception e) {
        LoggerFactory.getLogger(Toolkit.class).warn("A shared resource did not close", e);
      }
    }
  }
}
