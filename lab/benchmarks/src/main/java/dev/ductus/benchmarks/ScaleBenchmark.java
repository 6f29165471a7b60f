package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import com.google.common.base.Joiner;
import dev.ductus.Author;
import dev.ductus.Deadline;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark scale}. */
@AutoService(Benchmark.class)
@Command(
    name = "scale",
    description = "Measures each job's classic path on longer texts in 512 MB of heap, on Linux.",
    showDefaultValues = true)
public final class ScaleBenchmark implements Benchmark {
  private static final int USUAL = 1000;
  private static final Duration DEADLINE = Duration.ofSeconds(1);

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "Texts to join.")
  Path data;

  @Option(names = "--job", split = ",", description = "The jobs.")
  List<HostJob> jobs = List.of(HostJob.values());

  @Option(names = "--words", split = ",", description = "The lengths, shortest first.")
  List<Integer> lengths = List.of(USUAL, 10 * USUAL, 1000 * USUAL);

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.printf("%-8s %10s %10s %10s%n", "job", "words", "CPU s", "peak MB");
    int status = 0;
    for (HostJob job : jobs) {
      String words = Joiner.on(',').join(lengths);
      status |= ProcessUsage.inSmallHeap(List.of(), ScaleBenchmark.class, data, job.name(), words);
    }
    return status;
  }

  /** Measures one job at each length, and then how soon a deadline stops it on the longest. */
  public static void main(String[] args) throws IOException {
    SampleTexts passages = new SampleTexts(Path.of(args[0]));
    HostJob job = HostJob.valueOf(args[1]);
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true).withThreads(1))) {
      Function<Document, Object> work = job.on(kit, Author.of(passages.next(USUAL)));
      Object unused = work.apply(passages.next(USUAL));
      String text = "";
      for (String words : args[2].split(",", -1)) {
        text = passages.next(Integer.parseInt(words)).text();
        double start = ProcessUsage.cpuSeconds();
        unused = work.apply(Document.of(text));
        System.out.printf(
            Locale.ROOT,
            "%-8s %10s %10.2f %10.0f%n",
            job,
            words,
            ProcessUsage.cpuSeconds() - start,
            ProcessUsage.megabytes("VmHWM"));
      }
      stop(job, work, Document.of(text));
    }
  }

  private static void stop(HostJob job, Function<Document, Object> work, Document text) {
    long start = System.nanoTime();
    String outcome = "finished";
    try {
      Deadline.within(DEADLINE, () -> work.apply(text));
    } catch (Deadline.ExceededException e) {
      outcome = "stopped";
    }
    System.out.printf(
        Locale.ROOT,
        "%-8s given 1 s, %s after %.2f s%n",
        job,
        outcome,
        (System.nanoTime() - start) / 1e9);
  }
}
