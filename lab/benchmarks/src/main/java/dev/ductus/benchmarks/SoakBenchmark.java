package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import com.google.common.base.Throwables;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark soak}. */
@AutoService(Benchmark.class)
@Command(
    name = "soak",
    description =
        "Shares one toolkit among eight threads, on Linux. Fails on an error or a differing"
            + " result.",
    showDefaultValues = true)
public final class SoakBenchmark implements Benchmark {
  private static final int THREADS = 8;
  private static final int TEXTS = 4;
  private static final int WORDS = 120;

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "Texts to draw on.")
  Path data;

  @Option(names = "--minutes", description = "How long.")
  int minutes = 10;

  private record Call(Function<Document, Object> work, String text, Object expected) {}

  private final List<Call> calls = new ArrayList<>();
  private final AtomicInteger done = new AtomicInteger();
  private final AtomicInteger differing = new AtomicInteger();
  private final AtomicInteger errors = new AtomicInteger();

  @Override
  public Integer call() throws IOException, InterruptedException {

    return ProcessUsage.inSmallHeap(ProcessUsage.RESIDENT_HEAP, SoakBenchmark.class, data, minutes);
  }

  /** Runs the soak in this JVM. */
  public static void main(String[] args) throws IOException, InterruptedException {
    System.exit(
        new SoakBenchmark().soak(new SampleTexts(Path.of(args[0])), Integer.parseInt(args[1])));
  }

  private int soak(SampleTexts passages, int length) throws IOException, InterruptedException {
    System.out.printf(
        "%-8s %8s %10s %7s %8s %11s %11s%n",
        "minute", "calls", "differing", "errors", "heap MB", "private MB", "model files");
    report("empty");
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true).withThreads(1))) {
      prepare(kit, passages);
      report("0");
      long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(length);
      ExecutorService pool = Executors.newFixedThreadPool(THREADS);
      for (int thread = 0; thread < THREADS; thread++) {
        Random random = new Random(thread);
        pool.execute(() -> work(random, end));
      }
      pool.shutdown();
      for (int minute = 1; !pool.awaitTermination(1, TimeUnit.MINUTES); minute++) {
        report(String.valueOf(minute));
      }
      report("end");
    }
    calls.clear();
    ProcessUsage.collect();
    report("closed");
    return differing.get() + errors.get() == 0 ? 0 : 1;
  }

  private void prepare(Toolkit kit, SampleTexts passages) {
    Author known = Author.of(passages.next(3 * WORDS));
    for (HostJob job : HostJob.values()) {
      Function<Document, Object> work = job.on(kit, known);
      for (int i = 0; i < TEXTS; i++) {
        Document text = passages.next(WORDS);
        calls.add(new Call(work, text.text(), work.apply(text)));
      }
    }
  }

  private void work(Random random, long end) {
    while (System.nanoTime() < end) {
      Call call = calls.get(random.nextInt(calls.size()));
      try {
        if (!call.work().apply(Document.of(call.text())).equals(call.expected())) {
          differing.incrementAndGet();
        }
      } catch (RuntimeException | Error e) {
        errors.incrementAndGet();
        System.err.print(Throwables.getStackTraceAsString(e));
      }
      done.incrementAndGet();
    }
  }

  private void report(String when) throws IOException {
    System.out.printf(
        Locale.ROOT,
        "%-8s %8d %10d %7d %8.0f %11.0f %11d%n",
        when,
        done.get(),
        differing.get(),
        errors.get(),
        ProcessUsage.liveHeapMegabytes(),
        ProcessUsage.megabytes("RssAnon"),
        ProcessUsage.mappedModels());
  }
}
