package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.Embedding;
import dev.ductus.Settings;
import dev.ductus.formats.TextFile;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark embedding}. */
@AutoService(Benchmark.class)
@Command(
    name = "embedding",
    description = "Times embedding beside sentence-transformers and Python's onnxruntime.",
    showDefaultValues = true)
public final class EmbeddingBenchmark implements Benchmark {
  /** The peers cut longer texts, and would do less work. */
  private static final int MAX_TOKENS = 250;

  @Option(names = "--texts", required = true, paramLabel = "FILE", description = "One a line.")
  Path file;

  @Option(names = "--count", paramLabel = "N", description = "How many distinct texts to use.")
  int count = 1000;

  @Option(names = "--model", paramLabel = "NAME", description = "A mean-pooled encoder.")
  String model = "sentence-transformers/all-MiniLM-L6-v2";

  @Option(names = "--export", paramLabel = "NAME", description = "Its ONNX export, or '' for none.")
  String export = "Xenova/all-MiniLM-L6-v2";

  @Option(names = "--python", paramLabel = "FILE", description = "Has the peers installed.")
  String python = "python3";

  @Option(names = "--threads", paramLabel = "N", description = "For every contestant.")
  int threads = Settings.defaults().threads();

  @Option(names = "--rounds", paramLabel = "N", description = "Each one's best round counts.")
  int rounds = 5;

  private record Lap(double seconds, double cpuSeconds, List<Embedding> vectors) {}

  private interface Runner {
    Lap run() throws IOException;
  }

  private record Contestant(String name, Runner runner, List<Lap> laps) {
    Contestant(String name, Runner runner) {
      this(name, runner, new ArrayList<>());
    }

    double seconds() {
      return laps.stream().mapToDouble(Lap::seconds).min().orElseThrow();
    }

    double cpuSeconds() {
      return laps.stream().mapToDouble(Lap::cpuSeconds).min().orElseThrow();
    }
  }

  @Override
  public Integer call() throws IOException {
    try (Model base =
            Model.open(model, Settings.defaults().withDownloads(true).withThreads(threads));
        PythonPeer peer = new PythonPeer(python, "embedding_peer.py", threads)) {
      List<String> texts =
          TextFile.read(file)
              .text()
              .lines()
              .distinct()
              .filter(text -> !text.isBlank() && base.tokenizer().encode(text).size() <= MAX_TOKENS)
              .limit(count)
              .toList();
      if (texts.isEmpty()) {
        System.err.println(file + ": holds no text that is short enough");
        return 2;
      }
      List<Contestant> field = new ArrayList<>();
      for (JsonNode name :
          peer.ask(Map.of("model", model, "export", export, "threads", threads, "texts", texts))) {
        field.add(new Contestant(name.asText(), () -> lap(peer, name.asText())));
      }
      for (Precision precision : List.of(Precision.FULL, Precision.INT8)) {
        SentenceEncoder encoder = base.encoder(precision);
        String name = "Ductus " + precision.name().toLowerCase(Locale.ROOT);
        field.add(new Contestant(name, () -> lap(encoder, texts)));
      }
      for (int round = 0; round < rounds; round++) {
        for (Contestant contestant : field) {
          contestant.laps().add(contestant.runner().run());
        }
      }
      report(field, texts.stream().mapToLong(text -> base.tokenizer().encode(text).size()).sum());
    }
    return 0;
  }

  private static Lap lap(PythonPeer peer, String name) throws IOException {
    JsonNode answer = peer.ask(Map.of("run", name));
    ObjectMapper json = new ObjectMapper();
    return new Lap(
        answer.path("seconds").asDouble(),
        answer.path("cpuSeconds").asDouble(),
        answer
            .path("vectors")
            .valueStream()
            .map(vector -> Embedding.of(json.convertValue(vector, float[].class), 1))
            .toList());
  }

  private static Lap lap(SentenceEncoder encoder, List<String> texts) {
    var system =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();
    List<Embedding> vectors = encoder.encode(texts);
    return new Lap(
        (System.nanoTime() - start) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9, vectors);
  }

  private void report(List<Contestant> field, long tokens) {
    Contestant reference = field.get(0);
    List<Embedding> expected = reference.laps().get(0).vectors();
    System.out.printf(
        "%s: %d texts, %d tokens, %d threads, best of %d%n",
        model, expected.size(), tokens, threads, rounds);
    System.out.printf(
        "%-24s %9s %7s %12s %12s %12s%n",
        "", "tokens/s", "speed", "by CPU time", "least cosine", "mean cosine");
    for (Contestant contestant : field) {
      List<Embedding> actual = contestant.laps().get(0).vectors();
      DoubleSummaryStatistics cosines =
          IntStream.range(0, expected.size())
              .mapToDouble(i -> expected.get(i).cosine(actual.get(i)))
              .summaryStatistics();
      System.out.printf(
          Locale.ROOT,
          "%-24s %9.0f %7.2f %12.2f %12.7f %12.7f%n",
          contestant.name(),
          tokens / contestant.seconds(),
          reference.seconds() / contestant.seconds(),
          reference.cpuSeconds() / contestant.cpuSeconds(),
          cosines.getMin(),
          cosines.getAverage());
    }
  }
}
