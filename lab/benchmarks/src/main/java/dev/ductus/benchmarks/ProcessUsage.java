package dev.ductus.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What this process has used, as Linux tells it, and fresh processes to measure. */
final class ProcessUsage {
  /** With the heap resident from the start, any growth of the process is native. */
  static final List<String> RESIDENT_HEAP = List.of("-Xms512m", "-XX:+AlwaysPreTouch");

  private static final double MEGABYTE = 1e6;

  private ProcessUsage() {}

  /** Returns a field of the process's status, such as {@code VmHWM} or {@code RssAnon}. */
  static double megabytes(String field) throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith(field + ":"))
            .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        / MEGABYTE;
  }

  static double liveHeapMegabytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
  }

  /** Returns how many files of weights are mapped. */
  static long mappedModels() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/maps")).stream()
        .filter(line -> line.matches(".*(\\.safetensors|\\.onnx|/blobs/.*)"))
        .map(line -> line.substring(line.indexOf('/')))
        .distinct()
        .count();
  }

  /** Collects garbage, and waits for the thread that then frees buffers and unmaps files. */
  static void collect() throws InterruptedException {
    System.gc();
    Thread.sleep(1000);
  }

  /** Returns processor time, which other work on the machine changes less than the clock's. */
  static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  /** Runs a main class in a new JVM with 512 MB of heap, and returns its exit status. */
  static int inSmallHeap(List<String> options, Class<?> main, Object... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx512m", "-XX:+UseSerialGC"));
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    List.of(args).forEach(arg -> command.add(arg.toString()));
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }
}
