package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.ductus.BadInputException;
import dev.ductus.Progress;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Reply;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Llama;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.ChatEncoder;
import dev.ductus.models.tokens.Message;
import dev.ductus.models.tokens.Sequence;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LlamaChatModelTest {
  private static final String SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final JsonNode PYTORCH = Oracle.answers("decoders");

  @TempDir Path store;

  private Model open(String name, int threads) {
    return name.equals(SMOL)
        ? Model.open(name, Oracle.ONLINE.withThreads(threads))
        : Model.open(
            Oracle.FOLDER.resolve(name).toString(),
            Oracle.ONLINE.withThreads(threads).withModelDirectory(store));
  }

  private static Prompt prompt(String message, int tokens, Sampling... drafts) {
    return new Prompt(List.of(Message.user(message)), tokens, List.of(drafts));
  }

  private static List<Message> chat(String message, String reply) {
    return List.of(Message.user(message), Message.assistant(reply));
  }

  private static Sampling seeded(long seed) {
    return new Sampling(1, 0.01, seed, Map.of());
  }

  private static List<String> column(String model, String field) {
    return Streams.stream(PYTORCH.get(model)).map(c -> c.get(field).asText()).toList();
  }

  private static List<float[]> scores(LanguageModel chat, String model) {
    String reply = PYTORCH.get("reply").asText();
    return chat.score(column(model, "message").stream().map(m -> chat(m, reply)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"llama", "qwen2", "qwen3", SMOL})
  void repliesAndScoresArePyTorchs(String name) {
    try (Model model = open(name, 2)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.FULL);
      List<Prompt> prompts =
          column(name, "message").stream()
              .map(message -> prompt(message, PYTORCH.get("tokens").asInt(), Sampling.GREEDY))
              .toList();
      assertThat(chat.generate(prompts, Progress.NONE))
          .extracting(drafts -> drafts.get(0).text())
          .isEqualTo(column(name, "greedy"));
      List<float[]> scores = scores(chat, name);
      for (int i = 0; i < prompts.size(); i++) {
        assertThat(scores.get(i))
            .containsExactly(Oracle.floats(PYTORCH.get(name).get(i).get("scores")), within(1e-3f));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"llama", "qwen2", "qwen3", SMOL})
  void eightBitsStayClose(String name) {
    try (Model model = open(name, 2)) {
      List<float[]> scores = scores(model.languageModel(Adapter.NONE, Precision.INT8), name);
      List<Float> errors = new ArrayList<>();
      for (int i = 0; i < scores.size(); i++) {
        float[] exact = Oracle.floats(PYTORCH.get(name).get(i).get("scores"));
        for (int token = 0; token < exact.length; token++) {
          errors.add(Math.abs(exact[token] - scores.get(i)[token]));
        }
      }
      assertThat(errors.stream().mapToDouble(e -> e).average().orElseThrow()).isLessThan(0.3);
    }
  }

  /** There are more drafts than slots, and they end at different steps. */
  @ParameterizedTest
  @CsvSource({"llama, FULL, 3", "qwen2, INT8, 2", "qwen3, INT8, 3"})
  void aDraftIsTheSameAloneAndInAnyBatch(String name, Precision precision, int threads) {
    List<Prompt> prompts =
        IntStream.range(0, 90)
            .mapToObj(
                n -> prompt("The cat sat. ".repeat(n % 31) + n, 1 + n % 17, seeded(1), seeded(2)))
            .toList();
    List<List<Message>> chats =
        prompts.stream().map(p -> chat("Hi.", p.messages().get(0).text())).toList();
    try (Model one = open(name, 1);
        Model several = open(name, threads)) {
      LanguageModel alone = one.languageModel(Adapter.NONE, precision);
      LanguageModel together = several.languageModel(Adapter.NONE, precision);
      List<List<Reply>> replies = together.generate(prompts, Progress.NONE);
      List<float[]> scores = together.score(chats);
      for (int i = 0; i < prompts.size(); i++) {
        Prompt prompt = prompts.get(i);
        Prompt second = new Prompt(prompt.messages(), prompt.maxTokens(), List.of(seeded(2)));
        assertThat(replies.get(i).get(1))
            .isEqualTo(alone.generate(List.of(second), Progress.NONE).get(0).get(0));
        assertThat(scores.get(i)).isEqualTo(alone.score(List.of(chats.get(i))).get(0));
      }
      assertThat(replies.get(16).get(0)).isNotEqualTo(replies.get(16).get(1));
    }
  }

  /** Long instructions fill the runs, so that the last prompts follow a copy of theirs. */
  @Test
  void aPromptThatFollowsACachedPrefixGetsTheSameReply() {
    List<Prompt> prompts =
        IntStream.range(0, 9)
            .mapToObj(n -> prompt("7".repeat(300) + " cat".repeat(n), 20, seeded(n)))
            .toList();
    try (Model model = open("qwen2", 1)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.INT8);
      assertThat(chat.generate(prompts, Progress.NONE))
          .isEqualTo(
              prompts.stream().map(p -> chat.generate(List.of(p), Progress.NONE).get(0)).toList());
    }
  }

  @Test
  void aRealModelsScoresHaveTheSameBitsAloneAndInABatch() {
    try (Model model = open(SMOL, 2)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.INT8);
      List<List<Message>> chats =
          IntStream.of(0, 3, 40).mapToObj(n -> chat("Go on. ".repeat(n), "It rained.")).toList();
      assertThat(chat.score(chats).toArray())
          .isEqualTo(chats.stream().map(c -> chat.score(List.of(c)).get(0)).toArray());
    }
  }

  @Test
  void aBiasSteersOnlyItsOwnDraft() {
    try (Model model = open(SMOL, 2)) {
      Sampling avoiding = new Sampling(0, 1, 0, Map.of(" Paris", -100.0, "Paris", -100.0));
      Prompt capital = prompt("What is the capital of France?", 9, Sampling.GREEDY, avoiding);
      List<Reply> drafts =
          model
              .languageModel(Adapter.NONE, Precision.INT8)
              .generate(List.of(capital), Progress.NONE)
              .get(0);
      assertThat(drafts.get(0).text()).contains("Paris");
      assertThat(drafts.get(1).text()).isNotEmpty().doesNotContain("Paris");
    }
  }

  @Test
  void samplingFollowsTheProbabilitiesAboveTheLeastShare() {
    FloatBuffer logits = FloatBuffer.wrap(new float[] {-9, 0, (float) Math.log(3)});
    TokenSampler sampler =
        new TokenSampler(new Sampling(1, 0.01, 7, Map.of()), Map.of(), new int[0]);
    int[] counts = new int[3];
    for (int i = 0; i < 40_000; i++) {
      counts[sampler.next(logits, new float[3])]++;
    }
    assertThat(counts[0]).isZero();
    assertThat(counts[2]).isCloseTo(30_000, within(400));
  }

  @Test
  void anAdapterMergedIntoTheWeightsActsAsItsFactorsDo() {
    try (Model model = open("qwen2", 1)) {
      String name = "model.layers.1.mlp.down_proj.weight";
      Random random = new Random(0);
      float[] numbers = new float[64];
      IntStream.range(0, 64).forEach(i -> numbers[i] = (float) random.nextGaussian());
      Adapter adapter =
          Adapter.of(
              model.name(),
              model.sha256(),
              Map.of(
                  name + Adapter.LORA_A, Weight.of(Arrays.copyOf(numbers, 48), 2, 24),
                  name + Adapter.LORA_B, Weight.of(numbers, 32, 2)));
      Llama llama = (Llama) model.architecture();
      Sequence sequence =
          new ChatEncoder(model.chatTemplate(), model.tokenizer())
              .encode(List.of(Message.user("Hi.")), "");
      float[] logits =
          model
              .network(
                  ops -> llama.predictNext(ops, ops.pick(llama.last(ops))), adapter, Precision.FULL)
              .run(List.of(sequence))
              .get(0);
      float end =
          (float) Math.log(OutputVectors.softmax(logits)[model.chatTemplate().ends().get(0)]);
      List<List<Message>> chats = List.of(chat("Hi.", ""));
      assertThat(model.languageModel(adapter, Precision.FULL).score(chats).get(0))
          .containsExactly(new float[] {end}, within(1e-4f));
      assertThat(model.languageModel(Adapter.NONE, Precision.FULL).score(chats).get(0)[0])
          .isNotCloseTo(end, within(0.01f));
    }
  }

  @Test
  void theEightBitWeightsAreKeptAndMadeAgainIfDamaged() throws IOException {
    List<float[]> first = eightBitScores();
    Path kept;
    try (Stream<Path> files = Files.walk(store)) {
      kept = files.filter(file -> file.toString().endsWith(".data")).findFirst().orElseThrow();
    }
    var written = Files.getLastModifiedTime(kept);
    assertThat(eightBitScores().toArray()).isEqualTo(first.toArray());
    assertThat(Files.getLastModifiedTime(kept)).isEqualTo(written);
    Files.write(kept, new byte[(int) Files.size(kept)]);
    assertThat(eightBitScores().toArray()).isEqualTo(first.toArray());

    // A store that cannot be written, since a file stands in its place.
    store = Files.createFile(store.resolve("file"));
    assertThat(eightBitScores().toArray()).isEqualTo(first.toArray());
  }

  private List<float[]> eightBitScores() {
    try (Model model = open("llama", 1)) {
      return scores(model.languageModel(Adapter.NONE, Precision.INT8), "llama");
    }
  }

  @Test
  void aReplyLongerThanOneRunIsScoredWhole() {
    try (Model model = open("qwen2", 1)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.FULL);
      float[] whole = chat.score(List.of(chat("Hi.", "7".repeat(530)))).get(0);
      float[] start = chat.score(List.of(chat("Hi.", "7".repeat(300)))).get(0);
      assertThat(whole).hasSize(531).doesNotContain(0f).startsWith(Arrays.copyOf(start, 300));
    }
  }

  @Test
  void aChatPastTheLimitIsRefusedAndAReplyStopsAtIt() {
    try (Model model = open("qwen2", 1)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.FULL);
      Prompt tooLong = prompt("7".repeat(600), 1, Sampling.GREEDY);
      assertThatThrownBy(() -> chat.generate(List.of(tooLong), Progress.NONE))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("at most 600");
      Prompt endless =
          prompt("7".repeat(400), Integer.MAX_VALUE, new Sampling(0, 1, 0, Map.of("7", 99.0)));
      int room = 600 - model.chatTemplate().prompt(endless.messages()).length;
      assertThat(chat.generate(List.of(endless), Progress.NONE).get(0))
          .containsExactly(new Reply("7".repeat(room), false, room));
    }
  }

  @Test
  void anInterruptCancelsAndTheModelWorksAfterIt() {
    try (Model model = open("llama", 1)) {
      LanguageModel chat = model.languageModel(Adapter.NONE, Precision.FULL);
      List<Prompt> prompts = List.of(prompt("a", 1, seeded(0)), prompt("b", 9, seeded(0)));
      List<Long> heard = new ArrayList<>();
      List<List<Reply>> replies = chat.generate(prompts, (task, done, total) -> heard.add(done));
      assertThat(heard).containsExactly(1L, 2L);
      assertThatThrownBy(
              () -> chat.generate(prompts, (t, done, total) -> Thread.currentThread().interrupt()))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(chat.generate(prompts, Progress.NONE)).isEqualTo(replies);
    }
  }

  @Test
  void anEncoderCannotChat() {
    try (Model model = Oracle.tiny("bert")) {
      assertThatThrownBy(() -> model.languageModel(Adapter.NONE, Precision.FULL))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("cannot chat, as it is a bert model");
    }
  }
}
