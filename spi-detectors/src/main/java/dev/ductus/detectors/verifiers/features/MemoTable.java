package dev.ductus.detectors.verifiers.features;

import com.google.common.base.Suppliers;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Values that are computed once, on first use. One value may be built from another. */
public final class MemoTable {
  private final Map<Object, Supplier<?>> values = new ConcurrentHashMap<>();

  /** The caller must use each key for values of one type only. */
  @SuppressWarnings("unchecked")
  public <T> T get(Object key, Supplier<T> compute) {
    Supplier<?> value = values.get(key);
    if (value == null) {
      value = values.computeIfAbsent(key, unused -> Suppliers.memoize(compute::get));
    }
    return (T) value.get();
  }
}
