package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark attribution}. */
@AutoService(Benchmark.class)
@Command(
    name = "attribution",
    description =
        "Times Delta against faststylometry and the SVM against scikit-learn, from files to"
            + " answers. Every fourth file of each author is questioned.",
    showDefaultValues = true)
public final class AttributionBenchmark implements Benchmark {
  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "DIR",
      description = "Plain text files.")
  Path corpus;

  @Option(names = "--rounds", paramLabel = "N", description = "How many turns each side takes.")
  int rounds = 9;

  @Option(names = "--python", paramLabel = "FILE", description = "Has both peers installed.")
  String python = "python3";

  @Option(names = "--once", hidden = true)
  @Nullable String once;

  private final Map<String, List<String>> known = new TreeMap<>();
  private final List<String> questioned = new ArrayList<>();
  private final List<String> truth = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    split();
    if (once != null) {
      attribute(once);
      return 0;
    }
    System.out.printf("%d authors, %d questioned files, one thread%n", known.size(), truth.size());
    System.out.println(
        "Speed is the peer's time over ours: of a whole process, a first call, and later calls");
    System.out.printf(
        "%-14s %-15s %8s %6s %6s %6s %10s%n",
        "", "peer", "process", "first", "later", "right", "peer right");
    race("burrows-delta", "faststylometry");
    race("char-svm", "scikit-learn");
    return 0;
  }

  private void split() {
    Map<String, Integer> seen = new TreeMap<>();
    for (CorpusFiles.Entry file : CorpusFiles.read(corpus, System.err::println).entries()) {
      if (seen.merge(file.author(), 1, Integer::sum) % 4 == 0) {
        questioned.add(file.name());
        truth.add(file.author());
      } else {
        known.computeIfAbsent(file.author(), author -> new ArrayList<>()).add(file.name());
      }
    }
  }

  private void race(String method, String rival) throws IOException, InterruptedException {
    double[] ours = new double[Math.max(2, rounds)];
    double[] theirs = new double[ours.length];
    double theirProcess = 0;
    List<String> answers = List.of();
    List<String> peers = List.of();
    long launched = System.nanoTime();
    try (PythonPeer peer = new PythonPeer(python, "attribution_peer.py", 1)) {
      for (int round = 0; round < ours.length; round++) {
        JsonNode reply = peer.ask(Map.of("peer", rival, "known", known, "questioned", questioned));
        if (round == 0) {
          theirProcess = secondsSince(launched);
        }
        theirs[round] = reply.path("seconds").asDouble();
        peers = reply.path("answers").valueStream().map(JsonNode::asText).toList();
        long start = System.nanoTime();
        answers = attribute(method);
        ours[round] = secondsSince(start);
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-14s %-15s %8.1f %6.1f %6.1f %6d %10d%n",
        method,
        rival,
        theirProcess / process(method),
        theirs[0] / ours[0],
        later(theirs) / later(ours),
        right(answers),
        right(peers));
  }

  /** Returns the seconds that a new virtual machine takes to start, answer and stop. */
  private double process(String method) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), Benchmarks.class.getName()));
    command.addAll(List.of("attribution", "--corpus", corpus.toString(), "--once", method));
    long start = System.nanoTime();
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("The timed process failed; its error is above");
    }
    return secondsSince(start);
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  /** Keeps nothing between rounds: each has a new toolkit and reads the files again. */
  private List<String> attribute(String method) {
    Map<String, Author> authors = new TreeMap<>();
    known.forEach(
        (name, files) ->
            authors.put(
                name, KnownTexts.read(files.stream().map(Path::of).toList(), System.err::println)));
    try (Toolkit kit = Toolkit.load(Settings.defaults().withThreads(1))) {
      Detector detector = kit.detector(method, Options.of("evidence", 0)).fit(new Corpus(authors));
      return questioned.stream()
          .map(file -> detector.detect(TextFile.read(Path.of(file)).document()))
          .map(detection -> detection.details(Findings.class).orElseThrow())
          .map(findings -> findings.candidates().get(0).author())
          .toList();
    }
  }

  /** Returns the median of the rounds after the first, in which code is loaded and compiled. */
  private static double later(double[] seconds) {
    return Arrays.stream(seconds).skip(1).sorted().toArray()[(seconds.length - 1) / 2];
  }

  private long right(List<String> answers) {
    return IntStream.range(0, truth.size())
        .filter(i -> truth.get(i).equals(answers.get(i)))
        .count();
  }
}
