package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import com.google.errorprone.annotations.FormatMethod;
import dev.ductus.Progress;
import dev.ductus.Settings;
import dev.ductus.formats.TextFile;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Reply;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Message;
import dev.ductus.models.tokens.Sequence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark chat}. */
@AutoService(Benchmark.class)
@Command(
    name = "chat",
    description = "Times a chat model's greedy paraphrases beside llama.cpp and transformers.",
    showDefaultValues = true)
public final class ChatBenchmark implements Benchmark {
  private static final String OURS = "Ductus, int8";
  private static final int MAX_TOKENS = 64;

  @Option(
      names = "--texts",
      required = true,
      paramLabel = "FILE",
      description = "A sentence a line.")
  Path file;

  @Option(names = "--count", paramLabel = "N", description = "How many sentences to use.")
  int count = 100;

  @Option(names = "--model", paramLabel = "NAME", description = "A SmolLM2 model.")
  String name = LanguageModel.DEFAULT;

  @Option(names = "--slots", paramLabel = "N", split = ",", description = "llama.cpp's, to try.")
  List<Integer> slots = List.of(16, 50);

  @Option(names = "--batch", paramLabel = "N", description = "The rows of transformers.")
  int batch = 34;

  @Option(names = "--exact", description = "Also compare full precision's replies and perplexity.")
  boolean exact;

  @Option(names = "--python", paramLabel = "FILE", description = "Has the peers installed.")
  String python = "python3";

  @Option(names = "--llama-server", paramLabel = "FILE", description = "llama.cpp's server.")
  String server = "llama-server";

  @Option(names = "--threads", paramLabel = "N", description = "For every contestant.")
  int threads = Settings.defaults().threads();

  @Option(names = "--rounds", paramLabel = "N", description = "Each one's best round counts.")
  int rounds = 2;

  @Override
  public Integer call() throws IOException {
    List<String> texts = TextFile.read(file).lines().stream().limit(count).toList();
    List<Prompt> prompts =
        texts.stream()
            .map(text -> RewriteTask.PARAPHRASE.request("", text))
            .map(chat -> new Prompt(chat, MAX_TOKENS, List.of(Sampling.GREEDY)))
            .toList();
    try (Model model =
            Model.open(name, Settings.defaults().withDownloads(true).withThreads(threads));
        PythonPeer peer = new PythonPeer(python, "chat_peer.py", threads)) {
      LanguageModel int8 = model.languageModel(Adapter.NONE, Precision.INT8);
      List<int[]> ids =
          prompts.stream().map(prompt -> model.chatTemplate().prompt(prompt.messages())).toList();
      JsonNode sizes =
          peer.ask(
              Map.of(
                  "folder", model.folder().toString(),
                  "prompts", ids,
                  "threads", threads,
                  "maxTokens", MAX_TOKENS,
                  "server", server));
      Map<String, Lap<List<Reply>>> laps = new LinkedHashMap<>();
      String transformers = "transformers, fp32";
      for (int round = 0; round < rounds; round++) {
        laps.merge(transformers, lap(peer, "transformers", batch, model), Lap::best);
        for (int rows : slots) {
          String label = "llama.cpp, Q8_0, " + rows + " slots";
          laps.merge(label, lap(peer, "llama.cpp", rows, model), Lap::best);
        }
        laps.merge(OURS, lap(int8, prompts), Lap::best);
      }
      double megabytes = ProcessUsage.megabytes("VmHWM");
      if (exact) {
        LanguageModel full = model.languageModel(Adapter.NONE, Precision.FULL);
        laps.put("Ductus, full", lap(full, prompts));
        print("Perplexity: %.3f full, %.3f int8", perplexity(full, texts), perplexity(int8, texts));
      }
      Lap<List<Reply>> ours = Objects.requireNonNull(laps.get(OURS));
      List<Reply> reference = laps.values().iterator().next().output();
      print("%s: %d sentences, %d threads, best of %d", name, texts.size(), threads, rounds);
      print("%-28s %8s %9s %14s %10s", "", "seconds", "tokens/s", "Ductus's lead", "same text");
      laps.forEach(
          (label, lap) ->
              print(
                  "%-28s %8.1f %9.1f %14.2f %10d",
                  label,
                  lap.seconds(),
                  rate(lap),
                  rate(ours) / rate(lap),
                  same(lap.output(), reference)));
      double peak = sizes.path("matrixRate").asDouble();
      print(
          "In int8: %.0f%% of the processor's %.0f billion operations a second, and %.0f MB at"
              + " most",
          100 * operations(ids, ours, sizes) / ours.seconds() / peak, peak / 1e9, megabytes);
    }
    return 0;
  }

  private static Lap<List<Reply>> lap(LanguageModel chat, List<Prompt> prompts) {
    return Lap.of(
        () -> chat.generate(prompts, Progress.NONE).stream().map(one -> one.get(0)).toList());
  }

  private static Lap<List<Reply>> lap(PythonPeer peer, String which, int rows, Model model)
      throws IOException {
    JsonNode answer = peer.ask(Map.of("peer", which, "rows", rows));
    return Lap.timedBy(
        answer,
        answer
            .path("ids")
            .valueStream()
            .map(row -> row.valueStream().mapToInt(JsonNode::asInt).toArray())
            .map(row -> new Reply(model.tokenizer().decode(row), true, row.length))
            .toList());
  }

  private static double perplexity(LanguageModel chat, List<String> texts) {
    Message order = Message.user("Write a sentence.");
    return Math.exp(
        -chat
            .score(texts.stream().map(text -> List.of(order, Message.assistant(text))).toList())
            .stream()
            .flatMapToDouble(logs -> IntStream.range(0, logs.length).mapToDouble(i -> logs[i]))
            .average()
            .orElseThrow());
  }

  /** Counts only the products that no method could spare: a shared prefix is counted once. */
  private static double operations(List<int[]> prompts, Lap<List<Reply>> lap, JsonNode sizes) {
    int read =
        TokenBatch.sharingPrefixes(prompts.stream().map(Sequence::of).toList())
            .start(prompts.size());
    return 2 * sizes.path("dense").asDouble() * (read + tokens(lap))
        + 2 * sizes.path("head").asDouble() * (prompts.size() + tokens(lap));
  }

  private static int tokens(Lap<List<Reply>> lap) {
    return lap.output().stream().mapToInt(Reply::tokens).sum();
  }

  private static double rate(Lap<List<Reply>> lap) {
    return tokens(lap) / lap.seconds();
  }

  private static long same(List<Reply> replies, List<Reply> others) {
    return IntStream.range(0, replies.size())
        .filter(i -> replies.get(i).text().equals(others.get(i).text()))
        .count();
  }

  @FormatMethod
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
