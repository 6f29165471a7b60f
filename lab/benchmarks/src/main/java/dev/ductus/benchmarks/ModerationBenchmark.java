package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark moderation}. */
@AutoService(Benchmark.class)
@Command(
    name = "moderation",
    description =
        "Measures the latency of 'civil' under a steady stream of comments, a thread to each,"
            + " and the speed of 'toxicity' beside toxic-bert in PyTorch.",
    showDefaultValues = true)
public final class ModerationBenchmark implements Benchmark {
  private static final int ONE_TOXIC_IN = 20;
  private static final int WARM_UP = 200;
  private static final int RACED = 256;
  private static final int ROUNDS = 3;

  @Option(
      names = "--civil",
      required = true,
      paramLabel = "FILE",
      description = "A comment a line.")
  Path civilFile;

  @Option(
      names = "--toxic",
      required = true,
      paramLabel = "FILE",
      description = "A comment a line.")
  Path toxicFile;

  @Option(names = "--rate", paramLabel = "N", description = "Comments a second.")
  int rate = 50;

  @Option(names = "--seconds", paramLabel = "N", description = "How long the stream lasts.")
  int seconds = 30;

  @Option(names = "--classic", description = "Use no model.")
  boolean classic;

  @Option(
      names = "--python",
      paramLabel = "FILE",
      description = "Has transformers installed. Without it no peer runs.")
  @Nullable String python;

  private record Answer(boolean toxic, boolean passed, double milliseconds) {}

  @Override
  public Integer call() throws InterruptedException, ExecutionException, IOException {
    List<String> civil = TextFile.read(civilFile).lines();
    List<String> toxic = TextFile.read(toxicFile).lines();
    Settings settings =
        Settings.defaults()
            .withClassic(classic)
            .withDownloads(!classic)
            .withFallback(false)
            .withThreads(1);
    ExecutorService threads = Executors.newCachedThreadPool();
    try (Toolkit kit = Toolkit.load(settings)) {
      Transformer transformer = kit.transformer("civil");
      transformer.preload();
      Pipeline pipeline = Pipeline.of(transformer);
      for (int i = 0; i < WARM_UP; i++) {
        List<String> side = i % ONE_TOXIC_IN == 0 ? toxic : civil;
        pipeline.apply(Document.of(side.get(Math.floorMod(-1 - i, side.size()))));
      }
      if (python != null) {
        race(kit.detector("toxicity"), civil.stream().limit(RACED).toList(), python);
      }
      List<Future<Answer>> pending = new ArrayList<>();
      long start = System.nanoTime();
      for (int i = 0; i < rate * seconds; i++) {
        boolean isToxic = i % ONE_TOXIC_IN == 0;
        String text =
            isToxic ? toxic.get(i / ONE_TOXIC_IN % toxic.size()) : civil.get(i % civil.size());
        // From when it was due, so that a stalled sender cannot hide a queue.
        long due = start + TimeUnit.SECONDS.toNanos(i) / rate;
        TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
        pending.add(
            threads.submit(
                () -> {
                  boolean passed =
                      pipeline.apply(Document.of(text)).status() == Result.Status.ALREADY_FINE;
                  return new Answer(isToxic, passed, (System.nanoTime() - due) / 1e6);
                }));
      }
      List<Answer> answers = new ArrayList<>();
      for (Future<Answer> answer : pending) {
        answers.add(answer.get());
      }
      System.out.printf(
          "%-8s %9s %10s %10s %8s%n", "", "comments", "median ms", "99th ms", "passed");
      report("civil", answers.stream().filter(answer -> !answer.toxic()).toList());
      report("passed", answers.stream().filter(a -> !a.toxic() && a.passed()).toList());
      report("toxic", answers.stream().filter(Answer::toxic).toList());
    } finally {
      threads.shutdownNow();
    }
    return 0;
  }

  /** Each scores the same comments on one thread, in batches and then one at a time. */
  private static void race(Detector detector, List<String> texts, String python)
      throws IOException {
    try (PythonPeer peer = new PythonPeer(python, "moderation_peer.py", 1)) {
      peer.ask(Map.of("texts", texts));
      System.out.printf("%-8s %11s %7s %12s%n", "", "comments/s", "speed", "by CPU time");
      for (int size : List.of(texts.size(), 1)) {
        Lap<?> theirs = Lap.timedBy(peer.ask(Map.of("alone", size == 1)), "");
        Lap<?> ours = score(detector, texts, size);
        for (int round = 1; round < ROUNDS; round++) {
          theirs = theirs.best(Lap.timedBy(peer.ask(Map.of("alone", size == 1)), ""));
          ours = ours.best(score(detector, texts, size));
        }
        System.out.printf(
            Locale.ROOT,
            "%-8s %11.1f %7.2f %12.2f%n",
            size == 1 ? "alone" : "batched",
            texts.size() / ours.seconds(),
            theirs.seconds() / ours.seconds(),
            theirs.cpuSeconds() / ours.cpuSeconds());
      }
    }
  }

  private static Lap<?> score(Detector detector, List<String> texts, int size) {
    return Lap.of(
        () ->
            Lists.partition(texts.stream().map(Document::of).toList(), size).stream()
                .map(detector::detectAll)
                .toList());
  }

  private static void report(String name, List<Answer> answers) {
    double[] times = answers.stream().mapToDouble(Answer::milliseconds).toArray();
    System.out.printf(
        Locale.ROOT,
        "%-8s %9d %10.1f %10.1f %8d%n",
        name,
        times.length,
        Quantiles.median().compute(times),
        Quantiles.percentiles().index(99).compute(times),
        answers.stream().filter(Answer::passed).count());
  }
}
