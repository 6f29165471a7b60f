package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/** One round of a contestant: its time by the clock and by the processor, and what it gave. */
record Lap<T>(double seconds, double cpuSeconds, T output) {
  static <T> Lap<T> of(Supplier<T> work) {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();
    T output = work.get();
    return new Lap<>(
        (System.nanoTime() - start) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9, output);
  }

  /** Takes the times from a peer's answer. */
  static <T> Lap<T> timedBy(JsonNode answer, T output) {
    return new Lap<>(
        answer.path("seconds").asDouble(), answer.path("cpuSeconds").asDouble(), output);
  }

  /** Returns the shorter of each time, with this round's output. */
  Lap<T> best(Lap<?> other) {
    return new Lap<>(
        Math.min(seconds, other.seconds), Math.min(cpuSeconds, other.cpuSeconds), output);
  }
}
