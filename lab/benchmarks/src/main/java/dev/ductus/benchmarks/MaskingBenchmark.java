package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.formats.KnownTexts;
import dev.ductus.language.Words;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times are the processor's, on one thread, so that other work on the machine matters little. */
@AutoService(Benchmark.class)
@Command(
    name = "masking",
    description = "Times classic masking at two sizes or, with --python, the default and a peer.")
public final class MaskingBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Option(
      names = "--texts",
      required = true,
      paramLabel = "DIR",
      description = "Ten texts, or with --python any number up to ten.")
  Path folder;

  @Option(names = "--author", required = true, paramLabel = "PATH", description = "Known texts.")
  Path known;

  @Option(names = "--python", paramLabel = "FILE", description = "Has torch and transformers.")
  @Nullable String python;

  @Override
  public Integer call() throws IOException {
    List<String> texts =
        KnownTexts.readUsable(List.of(folder), System.err::println).documents().stream()
            .map(Document::text)
            .limit(10)
            .toList();
    if (python == null && texts.size() < 10) {
      throw new BadInputException(folder + ": holds fewer than ten texts");
    }
    Author author = KnownTexts.readUsable(List.of(known), System.err::println);
    Settings settings = Settings.defaults().withThreads(1).withFallback(false).withDownloads(true);
    try (Toolkit kit = Toolkit.load(settings.withClassic(python == null))) {
      Pipeline whole = Pipeline.of(kit.transformer("mask").fit(author));
      if (python != null) {
        race(kit, whole, texts, python);
      } else {
        Options bare = Options.of("against", "none").with("judge", "none");
        scale("style ratio alone", Pipeline.of(kit.transformer("mask", bare).fit(author)), texts);
        scale("with attackers and risk", whole, texts);
      }
    }
    return 0;
  }

  private static void scale(String name, Pipeline masker, List<String> texts) {
    String all = texts.stream().map(String::strip).collect(Collectors.joining("\n\n"));
    double apart = Double.MAX_VALUE;
    double together = Double.MAX_VALUE;
    for (int round = 0; round < 2 * ROUNDS; round++) {
      apart = Math.min(apart, texts.stream().mapToDouble(text -> seconds(masker, text)).sum());
      together = Math.min(together, seconds(masker, all));
    }
    System.out.printf(
        Locale.ROOT,
        "%-24s %6.0f words/s; ten times the text takes %.1f times as long%n",
        name,
        Words.spans(all).size() / apart,
        10 * together / apart);
  }

  private static void race(Toolkit kit, Pipeline masker, List<String> texts, String python)
      throws IOException {
    seconds(masker, "The models load before the clock starts, although it is a big task.");
    double ours = 0;
    double theirs = 0;
    int words = 0;
    try (PythonPeer peer = new PythonPeer(python, "masking_peer.py", 1)) {
      for (String text : texts) {
        List<Span> spans = kit.analyzer().sentenceSpans(Document.of(text));
        List<String> sentences = spans.stream().map(span -> span.of(text)).toList();
        theirs += peer.ask(Map.of("sentences", sentences)).asDouble();
        ours += seconds(masker, text);
        words += Words.spans(text).size();
      }
    }
    System.out.printf(
        Locale.ROOT,
        "Ductus %.1f words/s, transformers %.1f words/s: %.2f times as fast. Peak: %.0f MB%n",
        words / ours,
        words / theirs,
        theirs / ours,
        ProcessUsage.megabytes("VmHWM"));
  }

  private static double seconds(Pipeline masker, String text) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    masker.apply(Document.of(text));
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
  }
}
