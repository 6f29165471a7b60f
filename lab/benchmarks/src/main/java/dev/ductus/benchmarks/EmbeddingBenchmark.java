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
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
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
      JsonNode peers =
          peer.ask(Map.of("model", model, "export", export, "threads", threads, "texts", texts));
      SentenceEncoder full = base.encoder(Precision.FULL);
      SentenceEncoder int8 = base.encoder(Precision.INT8);
      Map<String, Lap<List<Embedding>>> field = new LinkedHashMap<>();
      for (int round = 0; round < rounds; round++) {
        for (JsonNode name : peers) {
          field.merge(name.asText(), lap(peer, name.asText()), Lap::best);
        }
        field.merge("Ductus full", Lap.of(() -> full.encode(texts)), Lap::best);
        field.merge("Ductus int8", Lap.of(() -> int8.encode(texts)), Lap::best);
      }
      report(field, texts.stream().mapToLong(text -> base.tokenizer().encode(text).size()).sum());
    }
    return 0;
  }

  private static Lap<List<Embedding>> lap(PythonPeer peer, String name) throws IOException {
    JsonNode answer = peer.ask(Map.of("run", name));
    ObjectMapper json = new ObjectMapper();
    return Lap.timedBy(
        answer,
        answer
            .path("vectors")
            .valueStream()
            .map(vector -> Embedding.of(json.convertValue(vector, float[].class), 1))
            .toList());
  }

  private void report(Map<String, Lap<List<Embedding>>> field, long tokens) {
    Lap<List<Embedding>> reference = field.values().iterator().next();
    List<Embedding> expected = reference.output();
    System.out.printf(
        "%s: %d texts, %d tokens, %d threads, best of %d%n",
        model, expected.size(), tokens, threads, rounds);
    System.out.printf(
        "%-24s %9s %7s %12s %12s %12s%n",
        "", "tokens/s", "speed", "by CPU time", "least cosine", "mean cosine");
    for (var entry : field.entrySet()) {
      Lap<List<Embedding>> contestant = entry.getValue();
      List<Embedding> actual = contestant.output();
      DoubleSummaryStatistics cosines =
          IntStream.range(0, expected.size())
              .mapToDouble(i -> expected.get(i).cosine(actual.get(i)))
              .summaryStatistics();
      System.out.printf(
          Locale.ROOT,
          "%-24s %9.0f %7.2f %12.2f %12.7f %12.7f%n",
          entry.getKey(),
          tokens / contestant.seconds(),
          reference.seconds() / contestant.seconds(),
          reference.cpuSeconds() / contestant.cpuSeconds(),
          cosines.getMin(),
          cosines.getAverage());
    }
  }
}
