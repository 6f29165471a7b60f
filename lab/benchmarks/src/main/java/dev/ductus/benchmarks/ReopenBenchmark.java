package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import javax.management.JMException;
import javax.management.ObjectName;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark reopen}. */
@AutoService(Benchmark.class)
@Command(
    name = "reopen",
    description = "Opens a toolkit, does every job and closes it, again and again, on Linux.",
    showDefaultValues = true)
public final class ReopenBenchmark implements Benchmark {
  private static final int WORDS = 120;

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "Texts to draw on.")
  Path data;

  @Option(names = "--rounds", description = "How many toolkits.")
  int rounds = 5;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return ProcessUsage.inSmallHeap(
        ProcessUsage.RESIDENT_HEAP, ReopenBenchmark.class, data, rounds);
  }

  /** Runs the rounds in this JVM. */
  public static void main(String[] args) throws IOException, InterruptedException, JMException {
    SampleTexts passages = new SampleTexts(Path.of(args[0]));
    String known = passages.next(3 * WORDS).text();
    String text = passages.next(WORDS).text();
    System.out.printf("%-10s %8s %11s %12s%n", "", "heap MB", "private MB", "model files");
    report("empty");
    for (int round = 1; round <= Integer.parseInt(args[1]); round++) {
      use(known, text, round);
      report("closed " + round);
    }
    // The C library keeps freed memory for reuse, until it is asked to give it back.
    ManagementFactory.getPlatformMBeanServer()
        .invoke(
            new ObjectName("com.sun.management:type=DiagnosticCommand"),
            "systemTrimNativeHeap",
            null,
            null);
    report("trimmed");
  }

  private static void use(String known, String text, int round)
      throws IOException, InterruptedException {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true).withThreads(1))) {
      for (HostJob job : HostJob.values()) {
        Object unused = job.on(kit, Author.of(Document.of(known))).apply(Document.of(text));
      }
      report("open " + round);
    }
  }

  private static void report(String when) throws IOException, InterruptedException {
    ProcessUsage.collect();
    System.out.printf(
        Locale.ROOT,
        "%-10s %8.0f %11.0f %12d%n",
        when,
        ProcessUsage.liveHeapMegabytes(),
        ProcessUsage.megabytes("RssAnon"),
        ProcessUsage.mappedModels());
  }
}
