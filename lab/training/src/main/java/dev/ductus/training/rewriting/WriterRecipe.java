package dev.ductus.training.rewriting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.formats.IoErrors;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import dev.ductus.training.WriterTrainee;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains a T5 adapter on pairs of sentences.
 *
 * @param tuning which weights change
 * @param epochs how many times each pair is seen; a fraction sees a random part
 * @param batchSize the pairs in a step
 * @param learningRate the peak rate
 */
public record WriterRecipe(Tuning tuning, double epochs, int batchSize, double learningRate) {
  private static final String CHECKPOINT = "checkpoint.safetensors";
  private static final int MOST_HELD_OUT = 64;

  /**
   * How training went.
   *
   * @param trained the pairs that it drew on
   * @param tooLong those that it left out, because a side did not fit the model
   * @param heldOut those kept back, none of whose sources was trained on
   * @param loss the saved adapter's cross-entropy on those, in nats a token
   */
  public record Report(int trained, int tooLong, int heldOut, double loss) {
    /** Returns the report in a sentence or two. */
    public String summary() {
      return String.format(
              Locale.ROOT,
              "Trained on %d pairs. The loss on %d held-out pairs is %.3f nats a token.\n",
              trained,
              heldOut,
              loss)
          + (tooLong == 0 ? "" : tooLong + " pairs were too long, and were left out.\n");
    }
  }

  /** Refuses values that cannot train. */
  public WriterRecipe {
    if (!(epochs > 0 && epochs <= 1000) || batchSize < 1) {
      throw new BadInputException("Epochs must be above 0 and up to 1000, and a batch at least 1");
    }
  }

  /**
   * Trains, writes the adapter into {@code folder}, and scores that file. If the folder has the
   * checkpoint of the same run, it goes on from there.
   *
   * @throws BadInputException if there are too few pairs
   */
  public Report train(Model base, List<RewritePair> pairs, Path folder, Settings settings) {
    Tokenizer tokenizer = base.tokenizer();
    List<RewritePair> training = new ArrayList<>(pairs);
    training.removeIf(
        pair ->
            Stream.of(pair.source(), pair.target())
                .anyMatch(text -> sequence(tokenizer, text).length() > base.maxLength()));
    int tooLong = pairs.size() - training.size();
    Collections.shuffle(training, new Random(settings.seed()));
    List<RewritePair> heldOut =
        List.copyOf(training.subList(0, Math.min(MOST_HELD_OUT, training.size() / 20)));
    Set<String> unseen = heldOut.stream().map(RewritePair::source).collect(Collectors.toSet());
    training.removeIf(pair -> unseen.contains(pair.source()));
    if (heldOut.isEmpty() || training.isEmpty()) {
      throw new BadInputException("Training needs at least 20 pairs, with different sources");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      fit(base, training, folder.resolve(CHECKPOINT), settings).write(folder.resolve(Adapter.FILE));
      Files.deleteIfExists(folder.resolve(CHECKPOINT));
    } catch (IOException e) {
      throw new DuctusException(folder + ": cannot be written: " + IoErrors.cause(e), e);
    }
    Generator saved = base.generator(Adapter.read(folder.resolve(Adapter.FILE)), Precision.FULL);
    List<double[]> logs =
        saved.score(
            heldOut.stream().map(RewritePair::source).toList(),
            heldOut.stream().map(pair -> List.of(pair.target())).toList());
    int tokens = heldOut.stream().mapToInt(p -> sequence(tokenizer, p.target()).length()).sum();
    double loss = -logs.stream().mapToDouble(log -> log[0]).sum() / tokens;
    return new Report(training.size(), tooLong, heldOut.size(), loss);
  }

  private Adapter fit(Model base, List<RewritePair> pairs, Path checkpoint, Settings settings) {
    Hasher run = Hashing.sha256().newHasher().putString(this + base.sha256(), UTF_8);
    pairs.forEach(pair -> run.putString(pair.source() + "\t" + pair.target() + "\n", UTF_8));
    List<Sequence> sources =
        pairs.stream().map(p -> sequence(base.tokenizer(), p.source())).toList();
    List<Sequence> targets =
        pairs.stream().map(p -> sequence(base.tokenizer(), p.target())).toList();
    IntStream pieces =
        Stream.concat(sources.stream(), targets.stream()).flatMapToInt(s -> Arrays.stream(s.ids()));
    int[] lengths = sources.stream().mapToInt(Sequence::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, batchSize, settings.seed());
    Schedule schedule = Schedule.of((int) Math.ceil(epochs * batches.perEpoch()), learningRate);
    try (WriterTrainee trainee = new WriterTrainee(base, tuning, pieces, settings)) {
      Trainer.of(trainee.parameters(), schedule)
          .checkpointing(checkpoint, run.hash().toString())
          .run(step -> trainee.loss(batches.of(step, sources), batches.of(step, targets)));
      return trainee.adapter().as(Weight.Type.F16);
    }
  }

  private static Sequence sequence(Tokenizer tokenizer, String text) {
    return tokenizer.single(tokenizer.encode(text));
  }
}
