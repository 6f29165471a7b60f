package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import dev.ductus.Settings;
import dev.ductus.formats.TextFile;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.store.ModelStore;
import dev.ductus.neural.tokenizer.SubwordTokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark tokenizers}. */
@AutoService(Benchmark.class)
@Command(
    name = "tokenizers",
    description =
        "Compares ids, offsets and speed with Python's tokenizers. Fails on a difference.",
    showDefaultValues = true)
public final class TokenizerBenchmark implements Benchmark {
  @Option(names = "--texts", required = true, paramLabel = "FILE", description = "One a line.")
  Path file;

  @Option(names = "--model", paramLabel = "NAME", description = "Whose tokenizer to compare.")
  List<String> models =
      List.of(
          "sentence-transformers/all-MiniLM-L6-v2",
          "google-bert/bert-base-cased",
          "dslim/bert-base-NER",
          "sentence-transformers/all-mpnet-base-v2",
          "FacebookAI/roberta-base");

  @Option(names = "--python", paramLabel = "FILE", description = "Has transformers installed.")
  String python = "python3";

  @Override
  public Integer call() throws IOException {
    List<String> texts = TextFile.read(file).text().lines().distinct().toList();
    ModelStore store = ModelStore.of(Settings.defaults().withDownloads(true));
    int status = 0;
    System.out.printf("%d texts, one thread%n", texts.size());
    System.out.printf("%-42s %10s %14s %7s%n", "", "ids differ", "offsets differ", "speed");
    try (PythonPeer peer = new PythonPeer(python, "tokenizer_peer.py", 1)) {
      for (String model : models) {
        JsonNode expected = peer.ask(Map.of("model", model, "texts", texts));
        Tokenizer tokenizer = SubwordTokenizer.read(store.fetch(model));
        List<Tokens> actual = List.of();
        double seconds = Double.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
          long start = System.nanoTime();
          actual = texts.stream().map(tokenizer::encode).toList();
          seconds = Math.min(seconds, (System.nanoTime() - start) / 1e9);
        }
        int ids = 0;
        int offsets = 0;
        for (int i = 0; i < texts.size(); i++) {
          ids += same(expected.path("ids").path(i), actual.get(i).ids()) ? 0 : 1;
          offsets +=
              same(expected.path("offsets").path(i), offsets(texts.get(i), actual.get(i))) ? 0 : 1;
        }
        double speed = expected.path("seconds").asDouble() / seconds;
        System.out.printf(Locale.ROOT, "%-42s %10d %14d %7.2f%n", model, ids, offsets, speed);
        status = ids + offsets > 0 ? 1 : status;
      }
    }
    return status;
  }

  private static boolean same(JsonNode expected, int[] actual) {
    return Arrays.equals(expected.valueStream().mapToInt(JsonNode::asInt).toArray(), actual);
  }

  /** Python counts code points. */
  private static int[] offsets(String text, Tokens tokens) {
    return IntStream.range(0, tokens.size())
        .flatMap(i -> IntStream.of(tokens.span(i).start(), tokens.span(i).end()))
        .map(offset -> text.codePointCount(0, offset))
        .toArray();
  }
}
