package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import dev.ductus.Settings;
import dev.ductus.formats.TextFile;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark generation}. */
@AutoService(Benchmark.class)
@Command(
    name = "generation",
    description = "Times T5's search beside transformers.",
    showDefaultValues = true)
public final class GenerationBenchmark implements Benchmark {
  private static final String PEER = "transformers";

  @Option(
      names = "--texts",
      required = true,
      paramLabel = "FILE",
      description = "A sentence a line.")
  Path file;

  @Option(names = "--count", paramLabel = "N", description = "How many sentences to use.")
  int count = 32;

  @Option(names = "--model", paramLabel = "NAME", description = "A T5 model.")
  String model = "google/flan-t5-small";

  @Option(names = "--prompt", paramLabel = "TEXT", description = "What goes before each sentence.")
  String prompt = "Fix the grammar: ";

  @Option(names = "--beams", paramLabel = "N", split = ",", description = "The widths to try.")
  List<Integer> widths = List.of(1, 4);

  @Option(names = "--alone", description = "Give each sentence by itself, as a server would.")
  boolean alone;

  @Option(names = "--python", paramLabel = "FILE", description = "Has the peer installed.")
  String python = "python3";

  @Option(names = "--threads", paramLabel = "N", description = "For every contestant.")
  int threads = Settings.defaults().threads();

  @Option(names = "--rounds", paramLabel = "N", description = "Each one's best round counts.")
  int rounds = 3;

  @Override
  public Integer call() throws IOException {
    List<String> texts =
        TextFile.read(file).lines().stream().limit(count).map(line -> prompt + line).toList();
    try (Model base =
            Model.open(model, Settings.defaults().withDownloads(true).withThreads(threads));
        PythonPeer peer = new PythonPeer(python, "generation_peer.py", threads)) {
      Generator full = base.generator(Adapter.NONE, Precision.FULL);
      Generator int8 = base.generator(Adapter.NONE, Precision.INT8);
      peer.ask(Map.of("model", model, "threads", threads, "texts", texts));
      System.out.printf(
          "%s: %d sentences, %d threads, best of %d%n", model, texts.size(), threads, rounds);
      System.out.printf(
          "%-14s %6s %12s %7s %12s %10s%n",
          "", "beams", "sentences/s", "speed", "by CPU time", "same text");
      for (int width : widths) {
        Map<String, Lap<List<String>>> laps = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
          laps.merge(PEER, lap(peer, width), Lap::best);
          laps.merge("Ductus full", Lap.of(() -> generate(full, texts, width)), Lap::best);
          laps.merge("Ductus int8", Lap.of(() -> generate(int8, texts, width)), Lap::best);
        }
        Lap<List<String>> reference = laps.values().iterator().next();
        laps.forEach((name, lap) -> report(name, width, lap, reference));
      }
    }
    return 0;
  }

  private Lap<List<String>> lap(PythonPeer peer, int width) throws IOException {
    JsonNode answer = peer.ask(Map.of("beams", width, "alone", alone));
    return Lap.timedBy(answer, answer.path("texts").valueStream().map(JsonNode::asText).toList());
  }

  private List<String> generate(Generator generator, List<String> texts, int width) {
    List<String> written = new ArrayList<>();
    for (List<String> batch : Lists.partition(texts, alone ? 1 : texts.size())) {
      generator
          .generate(batch, width)
          .forEach(beams -> written.add(beams.isEmpty() ? "" : beams.get(0).text()));
    }
    return written;
  }

  private static void report(
      String name, int width, Lap<List<String>> lap, Lap<List<String>> reference) {
    int size = lap.output().size();
    System.out.printf(
        Locale.ROOT,
        "%-14s %6d %12.1f %7.2f %12.2f %10d%n",
        name,
        width,
        size / lap.seconds(),
        reference.seconds() / lap.seconds(),
        reference.cpuSeconds() / lap.cpuSeconds(),
        IntStream.range(0, size)
            .filter(i -> lap.output().get(i).equals(reference.output().get(i)))
            .count());
  }
}
