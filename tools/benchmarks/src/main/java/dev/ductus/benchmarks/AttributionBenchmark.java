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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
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
  int rounds = 5;

  @Option(names = "--python", paramLabel = "FILE", description = "Has both peers installed.")
  String python = "python3";

  private final Map<String, List<String>> known = new TreeMap<>();
  private final List<String> questioned = new ArrayList<>();
  private final List<String> truth = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    split();
    System.out.printf("%d authors, %d questioned files, one thread%n", known.size(), truth.size());
    System.out.printf(
        "%-14s %-15s %7s %7s %12s %12s %6s %10s%n",
        "", "peer", "seconds", "peer's", "speed, first", "speed, later", "right", "peer right");
    try (PythonPeer peer = new PythonPeer(python, "attribution_peer.py", 1)) {
      race("burrows-delta", "faststylometry", peer);
      race("char-svm", "scikit-learn", peer);
    }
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

  private void race(String method, String rival, PythonPeer peer) throws IOException {
    double[] ours = new double[Math.max(2, rounds)];
    double[] theirs = new double[ours.length];
    List<String> answers = List.of();
    List<String> peers = List.of();
    for (int round = 0; round < ours.length; round++) {
      long start = System.nanoTime();
      answers = attribute(method);
      ours[round] = (System.nanoTime() - start) / 1e9;
      JsonNode reply = peer.ask(Map.of("peer", rival, "known", known, "questioned", questioned));
      theirs[round] = reply.path("seconds").asDouble();
      peers = reply.path("answers").valueStream().map(JsonNode::asText).toList();
    }
    System.out.printf(
        Locale.ROOT,
        "%-14s %-15s %7.2f %7.2f %12.1f %12.1f %6d %10d%n",
        method,
        rival,
        later(ours),
        later(theirs),
        theirs[0] / ours[0],
        later(theirs) / later(ours),
        right(answers),
        right(peers));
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
