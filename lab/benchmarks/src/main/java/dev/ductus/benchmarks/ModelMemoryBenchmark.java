package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.store.ModelStore;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark model-memory}. */
@AutoService(Benchmark.class)
@Command(
    name = "model-memory",
    description = "Measures the private memory that a model and the runtime add, on Linux.",
    showDefaultValues = true)
public final class ModelMemoryBenchmark implements Benchmark {
  private static final double MEGABYTE = 1e6;

  @Option(names = "--model", paramLabel = "NAME", description = "A model to load.")
  List<String> models = List.of("all-MiniLM-L6-v2", "all-mpnet-base-v2", "roberta-base");

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.printf("%-30s %8s %8s %12s%n", "MB", "file", "loaded", "after work");
    for (String model : models) {
      ModelStore.of(Settings.defaults().withDownloads(true)).fetch(model);
      for (Precision precision : List.of(Precision.FULL, Precision.INT8)) {
        // A fresh JVM with its heap already resident, so that garbage does not count as growth.
        Process child =
            new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xms512m",
                    "-Xmx512m",
                    "-XX:+AlwaysPreTouch",
                    "-XX:+UseSerialGC",
                    "-XX:MarkSweepDeadRatio=0",
                    "-cp",
                    System.getProperty("java.class.path"),
                    ModelMemoryBenchmark.class.getName(),
                    model,
                    precision.name())
                .inheritIO()
                .start();
        if (child.waitFor() != 0) {
          return 1;
        }
      }
    }
    return 0;
  }

  /** Measures one model at one precision. */
  public static void main(String[] args) throws IOException {
    long before = privateBytes();
    try (Model model = Model.open(args[0], Settings.defaults())) {
      SentenceEncoder encoder = model.encoder(Precision.valueOf(args[1]));
      encoder.encode(List.of("The first text."));
      long loaded = privateBytes();
      encoder.encode(
          IntStream.range(0, 64).mapToObj(n -> n + " It rained again.".repeat(n % 32)).toList());
      System.out.printf(
          Locale.ROOT,
          "%-30s %8.0f %8.0f %12.0f%n",
          args[0] + " " + args[1].toLowerCase(Locale.ROOT),
          Files.size(ModelFiles.in(model.folder()).weights()) / MEGABYTE,
          (loaded - before) / MEGABYTE,
          (privateBytes() - before) / MEGABYTE);
    }
  }

  /** Returns anonymous resident memory plus the live heap. */
  private static long privateBytes() throws IOException {
    System.gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    return heap
        + Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("RssAnon:"))
            .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
            .sum();
  }
}
