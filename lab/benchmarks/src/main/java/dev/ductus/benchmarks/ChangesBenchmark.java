package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.model.BundledMembers;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.formats.StyleChangeProblem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark changes}. */
@AutoService(Benchmark.class)
@Command(
    name = "changes",
    description = "Times style-change detection beside three base-size models in PyTorch.",
    showDefaultValues = true)
public final class ChangesBenchmark implements Benchmark {
  private static final String PEER = "three in PyTorch";

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "PAN's paragraphs.")
  Path data;

  @Option(names = "--count", paramLabel = "N", description = "How many problems to time.")
  int count = 10;

  @Option(
      names = "--words",
      split = ",",
      paramLabel = "N",
      description = "Long documents' lengths.")
  List<Integer> words = List.of(10_000, 100_000);

  @Option(names = "--python", paramLabel = "FILE", description = "Has transformers installed.")
  String python = "python3";

  @Option(names = "--threads", paramLabel = "N", description = "For every contestant.")
  int threads = Settings.defaults().threads();

  @Option(names = "--rounds", paramLabel = "N", description = "Each one's best round counts.")
  int rounds = 2;

  @Override
  public Integer call() throws IOException {
    List<List<String>> problems =
        StyleChangeProblem.files(data).stream()
            .map(f -> StyleChangeProblem.read(f).units())
            .toList();
    if (problems.isEmpty() || count < 1 || rounds < 1) {
      System.err.println(data + ": needs a problem-X.txt, and --count and --rounds at least 1");
      return 2;
    }
    Settings settings = Settings.defaults().withDownloads(true).withFallback(false);
    try (Toolkit kit = Toolkit.load(settings.withThreads(threads))) {
      // The long documents come first, so that the JIT compiler is not timed on the short ones.
      scale(kit.detector("changes"), problems.stream().flatMap(List::stream).toList());
      race(kit, problems.stream().limit(count).toList());
    }
    return 0;
  }

  private void scale(Detector detector, List<String> paragraphs) {
    detector.preload();
    System.out.printf("One document, in a heap of %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    System.out.printf("%9s %9s %12s %9s%n", "words", "seconds", "CPU seconds", "words/s");
    for (int length : words) {
      List<String> taken = new ArrayList<>();
      int have = 0;
      while (have < length && taken.size() < paragraphs.size()) {
        taken.add(paragraphs.get(taken.size()));
        have += ProsePieces.words(taken.get(taken.size() - 1));
      }
      Lap<?> lap = Lap.of(() -> detector.detect(Document.of(String.join("\n\n", taken))));
      System.out.printf(
          Locale.ROOT,
          "%9d %9.1f %12.1f %9.0f%n",
          have,
          lap.seconds(),
          lap.cpuSeconds(),
          have / lap.seconds());
    }
  }

  private void race(Toolkit kit, List<List<String>> problems) throws IOException {
    List<Document> documents =
        problems.stream().map(units -> Document.of(String.join("\n", units))).toList();
    Options lines = Options.of("lines", true);
    Map<String, Options> field = new LinkedHashMap<>();
    field.put("stack", lines);
    field.put("classic", lines.with("method", "classic"));
    field.put("paper", lines.with("method", "paper").with("topic", "similar"));
    BundledMembers.SHIPPED.forEach(
        m -> field.put(m, lines.with("method", "paper").with("members", m)));
    field.values().forEach(options -> kit.detector("changes", options).preload());
    Encoder encoder =
        kit.encoder(
            "sentence", Options.of("model", BundledMembers.SIMILARITY).with("precision", "int8"));
    List<Document> units = problems.stream().flatMap(List::stream).map(Document::of).toList();
    Map<String, Lap<?>> best = new LinkedHashMap<>();
    try (PythonPeer peer = new PythonPeer(python, "changes_peer.py", threads)) {
      int pairs = peer.ask(Map.of("threads", threads, "documents", problems)).asInt();
      for (int round = 0; round < rounds; round++) {
        var times = peer.ask(Map.of());
        best.merge(
            PEER, new Lap<>(times.get(0).asDouble(), times.get(1).asDouble(), times), Lap::best);
        field.forEach(
            (name, options) ->
                best.merge(
                    name,
                    Lap.of(() -> kit.detector("changes", options).detectAll(documents)),
                    Lap::best));
        best.merge("similarity", Lap.of(() -> encoder.encodeAll(units)), Lap::best);
      }
      System.out.printf("%n%d boundaries, %d threads, best of %d%n", pairs, threads, rounds);
      System.out.printf("%-18s %12s %8s %12s%n", "", "boundaries/s", "speed", "by CPU time");
      Lap<?> reference = best.values().iterator().next();
      best.forEach(
          (name, lap) ->
              System.out.printf(
                  Locale.ROOT,
                  "%-18s %12.1f %8.1f %12.1f%n",
                  name,
                  pairs / lap.seconds(),
                  reference.seconds() / lap.seconds(),
                  reference.cpuSeconds() / lap.cpuSeconds()));
    }
  }
}
