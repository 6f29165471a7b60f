package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import dev.ductus.Document;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark style-encoder}. */
@AutoService(Benchmark.class)
@Command(
    name = "style-encoder",
    description = "Times the style encoders beside roberta-base in sentence-transformers.",
    showDefaultValues = true)
public final class StyleEncoderBenchmark implements Benchmark {
  private static final String PEER = "sentence-transformers";

  /** The peer cuts texts at 512 tokens, and would do less work. */
  private static final int MAX_CHARACTERS = 1500;

  @Option(names = "--texts", required = true, paramLabel = "FILE", description = "One a line.")
  Path file;

  @Option(names = "--count", paramLabel = "N", description = "How many distinct texts to use.")
  int count = 256;

  @Option(names = "--python", paramLabel = "FILE", description = "Has the peer installed.")
  String python = "python3";

  @Option(names = "--threads", paramLabel = "N", description = "For every contestant.")
  int threads = Settings.defaults().threads();

  @Option(names = "--rounds", paramLabel = "N", description = "Each one's best round counts.")
  int rounds = 3;

  @Override
  public Integer call() throws IOException {
    List<String> texts =
        TextFile.read(file)
            .text()
            .lines()
            .filter(text -> !text.isBlank() && text.length() <= MAX_CHARACTERS)
            .distinct()
            .limit(count)
            .toList();
    if (texts.isEmpty()) {
      System.err.println(file + ": holds no text that is short enough");
      return 2;
    }
    Map<String, Lap<?>> best = new LinkedHashMap<>();
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true).withThreads(threads));
        PythonPeer peer = new PythonPeer(python, "embedding_peer.py", threads)) {
      Map<String, Encoder> encoders = new LinkedHashMap<>();
      encoders.put("style", kit.encoder("style"));
      encoders.put("style, full precision", kit.encoder("style", Options.of("precision", "full")));
      encoders.put("habits", kit.encoder("habits"));
      encoders.values().forEach(Encoder::preload);
      peer.ask(
          Map.of(
              "model",
              "FacebookAI/roberta-base",
              "export",
              "",
              "threads",
              threads,
              "texts",
              texts));
      for (int round = 0; round < rounds; round++) {
        JsonNode lap = peer.ask(Map.of("run", PEER));
        best.merge(PEER, Lap.timedBy(lap, lap), Lap::best);
        encoders.forEach(
            (name, encoder) ->
                best.merge(
                    name,
                    Lap.of(() -> encoder.encodeAll(texts.stream().map(Document::of).toList())),
                    Lap::best));
      }
    }
    report(best, texts.size());
    return 0;
  }

  private void report(Map<String, Lap<?>> best, int texts) {
    System.out.printf("%d texts, %d threads, best of %d%n", texts, threads, rounds);
    System.out.printf("%-24s %9s %7s %12s%n", "", "texts/s", "speed", "by CPU time");
    Lap<?> peer = best.values().iterator().next();
    best.forEach(
        (name, time) ->
            System.out.printf(
                Locale.ROOT,
                "%-24s %9.1f %7.2f %12.2f%n",
                name,
                texts / time.seconds(),
                peer.seconds() / time.seconds(),
                peer.cpuSeconds() / time.cpuSeconds()));
  }
}
