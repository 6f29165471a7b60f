package dev.ductus.jobs;

import java.util.function.Consumer;

/** The settings of a job, which are changed only on a copy that no job holds yet. */
abstract class Copyable<T extends Copyable<T>> implements Cloneable {
  final T with(Consumer<T> change) {
    try {
      @SuppressWarnings("unchecked") // Each subclass names itself as T.
      T copy = (T) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
