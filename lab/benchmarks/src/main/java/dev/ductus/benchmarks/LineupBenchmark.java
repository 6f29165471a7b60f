package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.CorpusFiles.Entry;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark lineups}. */
@AutoService(Benchmark.class)
@Command(
    name = "lineups",
    description =
        "Measures time, memory and accuracy among the corpus's most prolific authors. A post is"
            + " questioned only if its thread is left out of its author's known texts.",
    showDefaultValues = true)
public final class LineupBenchmark implements Benchmark {
  private static final int QUESTIONED = 100;
  private static final int SHORTEST = 1000;
  private static final int LONGEST = 6000;
  private static final int MOST_POSTS = 30;

  @Option(names = "--corpus", required = true, paramLabel = "PATH", description = "In any layout.")
  Path corpus;

  @Option(names = "--authors", split = ",", paramLabel = "N", description = "The lineups' sizes.")
  List<Integer> sizes = List.of(100, 1000);

  @Option(names = "--method", split = ",", paramLabel = "ID", description = "The detectors.")
  List<String> methods = List.of("cosine-delta", "char-svm", "authorship");

  private record Poster(String name, List<String> known, String questioned) {}

  @Override
  public Integer call() {
    List<Poster> posters =
        CorpusFiles.read(corpus, System.err::println).entries().stream()
            .collect(Collectors.groupingBy(Entry::author, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(LineupBenchmark::holdOut)
            .sorted(Comparator.comparingInt(poster -> -String.join("", poster.known()).length()))
            .toList();
    System.out.println("One thread; times are the thread's CPU time");
    System.out.printf(
        "%-14s %7s %6s %8s %10s %8s %6s %7s%n",
        "", "authors", "texts", "learn, s", "a text, ms", "heap, MB", "first", "top ten");
    for (int size : sizes) {
      methods.forEach(method -> run(method, posters.stream().limit(size).toList()));
    }
    return 0;
  }

  /** Holds out the first post of fair length, if the author has written in another thread. */
  private static Poster holdOut(List<Entry> posts) {
    Optional<Entry> held =
        posts.stream()
            .filter(post -> text(post).length() >= SHORTEST)
            .filter(post -> posts.stream().anyMatch(other -> !source(other).equals(source(post))))
            .findFirst();
    List<String> known =
        posts.stream()
            .filter(post -> held.isEmpty() || !source(post).equals(source(held.get())))
            .limit(MOST_POSTS)
            .map(LineupBenchmark::text)
            .toList();
    return new Poster(posts.get(0).author(), known, held.map(LineupBenchmark::text).orElse(""));
  }

  private static String source(Entry post) {
    return post.source().orElse(post.name());
  }

  private static String text(Entry post) {
    String text = post.content().texts().stream().map(Document::text).collect(Collectors.joining());
    return text.substring(0, Math.min(LONGEST, text.length()));
  }

  private static void run(String method, List<Poster> posters) {
    List<Poster> asked = posters.stream().filter(poster -> !poster.questioned().isEmpty()).toList();
    int texts = Math.min(QUESTIONED, asked.size());
    try (Toolkit kit = Toolkit.load(Settings.defaults().withThreads(1))) {
      long heap = liveHeap();
      double start = cpuSeconds();
      Map<String, Author> authors = new TreeMap<>();
      posters.forEach(
          p -> authors.put(p.name(), Author.of(p.known().stream().map(Document::of).toList())));
      Detector detector = kit.detector(method, Options.of("evidence", 0)).fit(new Corpus(authors));
      // A detector learns when it is first asked.
      rank(detector, asked.get(0));
      double learnt = cpuSeconds();
      // Measured here, while the detector is still in use.
      long kept = liveHeap() - heap;
      List<Integer> ranks = new ArrayList<>();
      for (int i = 0; i < texts; i++) {
        ranks.add(rank(detector, asked.get(i * asked.size() / texts)));
      }
      double done = cpuSeconds();
      System.out.printf(
          Locale.ROOT,
          "%-14s %7d %6d %8.1f %10.1f %8d %6d %7d%n",
          method,
          posters.size(),
          texts,
          learnt - start,
          1000 * (done - learnt) / texts,
          kept >> 20,
          ranks.stream().filter(rank -> rank == 0).count(),
          ranks.stream().filter(rank -> rank < 10).count());
    }
  }

  private static int rank(Detector detector, Poster poster) {
    Findings findings =
        detector.detect(Document.of(poster.questioned())).details(Findings.class).orElseThrow();
    return findings.candidates().stream()
        .map(Findings.Candidate::author)
        .toList()
        .indexOf(poster.name());
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  private static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
