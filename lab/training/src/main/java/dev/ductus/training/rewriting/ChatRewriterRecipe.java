package dev.ductus.training.rewriting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.ChatEncoder;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.ChatTrainee;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/**
 * Trains one adapter of a chat model for every {@link RewriteTask}.
 *
 * @param tuning which weights change
 * @param epochs how many times each example is seen; a fraction sees a random part
 * @param batchSize the examples in a step
 * @param learningRate the peak rate
 * @param bf16 whether the base computes in bfloat16
 */
public record ChatRewriterRecipe(
    Tuning tuning, double epochs, int batchSize, double learningRate, boolean bf16) {
  private static final String CHECKPOINT = "checkpoint.safetensors";
  private static final int HELD_OUT_ONE_IN = 60;
  private static final int MOST_TOKENS = 512;

  /**
   * How training went.
   *
   * @param trained the examples that it drew on
   * @param tooLong those that it left out, at over 512 tokens
   * @param heldOut those kept back, none of whose sources was trained on
   * @param loss the cross-entropy on those for each task, in nats a token
   */
  public record Report(int trained, int tooLong, int heldOut, Map<RewriteTask, Double> loss) {
    /** Returns the report in a sentence or two. */
    public String summary() {
      String losses =
          loss.entrySet().stream()
              .map(e -> String.format(Locale.ROOT, "%s %.3f", e.getKey(), e.getValue()))
              .collect(Collectors.joining(", "))
              .toLowerCase(Locale.ROOT);
      return "Trained on %s examples.".formatted(trained)
          + (heldOut == 0 ? "" : " Nats a token on %s others: %s.".formatted(heldOut, losses))
          + (tooLong == 0 ? "" : " %s were too long, and were left out.".formatted(tooLong))
          + "\n";
    }
  }

  private record Encoded(RewriteTask task, List<Sequence> chats) {
    int length() {
      return chats.stream().mapToInt(Sequence::length).max().orElse(0);
    }
  }

  /** Refuses values that cannot train. */
  public ChatRewriterRecipe {
    if (!(epochs > 0 && epochs <= 1000) || batchSize < 1) {
      throw new BadInputException("Epochs must be above 0 and up to 1000, and a batch at least 1");
    }
  }

  /**
   * Trains, and writes the adapter into {@code folder}. If that has the checkpoint of the same run,
   * it goes on from there.
   *
   * @param start an adapter to carry on from, or {@link Adapter#NONE}
   */
  public Report train(
      Model base, Adapter start, List<RewriteExample> examples, Path folder, Settings settings) {
    ChatEncoder encoder = new ChatEncoder(base.chatTemplate(), base.tokenizer());
    List<Encoded> training = new ArrayList<>();
    List<Encoded> heldOut = new ArrayList<>();
    for (RewriteExample example : examples) {
      var request = example.task().request(example.previous(), example.source());
      Encoded encoded =
          new Encoded(
              example.task(),
              example.targets().stream().map(target -> encoder.encode(request, target)).toList());
      if (encoded.length() <= MOST_TOKENS) {
        // By the text and not the seed, so that a run that carries on keeps the same ones back.
        (example.source().hashCode() % HELD_OUT_ONE_IN == 0 ? heldOut : training).add(encoded);
      }
    }
    try (ChatTrainee trainee = new ChatTrainee(base, tuning, bf16, settings)) {
      if (!start.equals(Adapter.NONE)) {
        start.requireBase(base.name(), base.sha256());
        trainee.parameters().restore(start.tensors());
      }
      Path checkpoint = folder.resolve(CHECKPOINT);
      fit(trainee, training, checkpoint, base.sha256() + start.sha256(), settings.seed());
      trainee.adapter().as(Weight.Type.F16).write(folder.resolve(Adapter.FILE));
      if (!checkpoint.toFile().delete()) {
        LoggerFactory.getLogger(getClass()).warn("{} is no longer needed", checkpoint);
      }
      int tooLong = examples.size() - training.size() - heldOut.size();
      return new Report(training.size(), tooLong, heldOut.size(), losses(trainee, heldOut));
    }
  }

  private void fit(
      ChatTrainee trainee, List<Encoded> examples, Path checkpoint, String start, long seed) {
    Hasher run = Hashing.sha256().newHasher().putString(this + start, UTF_8);
    chats(examples).forEach(chat -> Arrays.stream(chat.ids()).forEach(run::putInt));
    int[] lengths = examples.stream().mapToInt(Encoded::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, batchSize, seed);
    Schedule schedule = Schedule.of((int) Math.ceil(epochs * batches.perEpoch()), learningRate);
    Trainer.of(trainee.parameters(), schedule)
        .checkpointing(checkpoint, run.hash().toString())
        .run(step -> trainee.loss(chats(batches.of(step, examples))));
  }

  private Map<RewriteTask, Double> losses(ChatTrainee trainee, List<Encoded> examples) {
    Map<RewriteTask, Double> losses = new EnumMap<>(RewriteTask.class);
    for (RewriteTask task : RewriteTask.values()) {
      List<Sequence> chats = chats(examples.stream().filter(e -> e.task() == task).toList());
      for (List<Sequence> batch : Lists.partition(chats, batchSize)) {
        losses.merge(task, trainee.measure(batch) * tokens(batch) / tokens(chats), Double::sum);
      }
    }
    return losses;
  }

  private static int tokens(List<Sequence> chats) {
    return chats.stream().mapToInt(chat -> chat.picks().length).sum();
  }

  private static List<Sequence> chats(List<Encoded> examples) {
    return examples.stream().flatMap(example -> example.chats().stream()).toList();
  }
}
