package dev.ductus.training.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.detectors.changes.model.BoundaryClassifier;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.formats.IoErrors;
import dev.ductus.models.Model;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Parameters;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainee;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.bytedeco.pytorch.global.torch;
import org.slf4j.LoggerFactory;

/**
 * Trains one of the paper's pair classifiers, for all levels and both units.
 *
 * @param layers how many of the base's layers to use, or all if it has fewer
 * @param tuning which weights change
 * @param window the most tokens of a pair, markers included
 * @param pairs the most pairs to learn from
 * @param epochs how many times each pair is seen
 * @param batchSize the pairs in a step
 * @param learningRate the peak rate
 * @param dropout the dropout before the head
 */
public record MemberRecipe(
    int layers,
    Tuning tuning,
    int window,
    int pairs,
    int epochs,
    int batchSize,
    double learningRate,
    double dropout) {
  private static final String CHECKPOINT = "checkpoint.safetensors";
  private static final int REPORT_STEPS = 100;

  private record Pair(String before, String after, boolean change) {}

  /** Refuses values that cannot train. */
  public MemberRecipe {
    if (layers < 1 || window < 8 || pairs < 2 || epochs < 1 || epochs > 10_000 || batchSize < 1) {
      throw new BadInputException(
          "Layers must be at least 1, the window 8, pairs 2, the batch 1, and epochs 1 to 10000");
    }
    if (!(dropout >= 0 && dropout < 1)) {
      throw new BadInputException("Dropout must be from 0 to under 1, not " + dropout);
    }
  }

  /**
   * Trains, writes the adapter into {@code folder} and returns the number of pairs learnt from. If
   * the folder has the checkpoint of the same run, it goes on from there.
   *
   * @param start a member over the same base whose weights to begin with, or {@link Adapter#NONE}
   * @param steps where to stop if the run has not ended. The checkpoint is then kept
   */
  public int train(
      Model base, Adapter start, ChangesData data, int steps, Path folder, Settings settings) {
    if (steps < 1) {
      throw new BadInputException("Training needs at least one step, not " + steps);
    }
    List<Pair> sample = sample(data.forMembers(), new Random(settings.seed()));
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return fit(base, start, sample, steps, folder, settings);
    } catch (IOException e) {
      throw new DuctusException(folder + ": cannot be written: " + IoErrors.cause(e), e);
    }
  }

  /**
   * Draws changes and their absence evenly from each set, so that a member cannot learn a level's
   * prior.
   */
  private List<Pair> sample(List<TrainingDocument> examples, Random random) {
    record Stratum(Granularity unit, TopicPrior topic, boolean change) {}
    record Drawn(Pair pair, double turn) {}
    Map<Stratum, Set<Pair>> strata = new LinkedHashMap<>();
    for (TrainingDocument example : examples) {
      for (int i = 0; i < example.changes().size(); i++) {
        boolean change = example.changes().get(i);
        strata
            .computeIfAbsent(
                new Stratum(example.unit(), example.topic(), change), s -> new LinkedHashSet<>())
            .add(new Pair(example.units().get(i), example.units().get(i + 1), change));
      }
    }
    List<Drawn> all = new ArrayList<>();
    strata.forEach(
        (stratum, distinct) -> {
          List<Pair> shuffled = new ArrayList<>(distinct);
          Collections.shuffle(shuffled, random);
          for (int i = 0; i < shuffled.size(); i++) {
            all.add(new Drawn(shuffled.get(i), i / share(stratum.unit(), stratum.topic())));
          }
        });
    all.sort(Comparator.comparingDouble(Drawn::turn));
    return all.stream().limit(pairs).map(Drawn::pair).toList();
  }

  /** Most pairs come from where surface features and a similarity are weakest. */
  private static double share(Granularity unit, TopicPrior topic) {
    return switch (topic) {
      case VARIED -> 0.7;
      case SIMILAR, UNKNOWN -> unit == Granularity.PARAGRAPH ? 2.5 : 1.5;
      case SAME -> unit == Granularity.PARAGRAPH ? 12 : 3;
    };
  }

  private int fit(
      Model base, Adapter start, List<Pair> sample, int steps, Path folder, Settings settings)
      throws IOException {
    Path checkpoint = folder.resolve(CHECKPOINT);
    int depth = Math.min(layers, base.architecture().layers());
    int length = Math.min(window, base.maxLength());
    Tokenizer tokenizer = base.tokenizer();
    List<Sequence> sequences = new ArrayList<>();
    Hasher run =
        Hashing.sha256().newHasher().putString(this + base.sha256() + start.sha256(), UTF_8);
    for (Pair pair : sample) {
      run.putString(pair.before(), UTF_8).putString(pair.after(), UTF_8).putBoolean(pair.change());
      sequences.add(
          BoundaryClassifier.pair(
              tokenizer, tokenizer.encode(pair.before()), tokenizer.encode(pair.after()), length));
    }
    int[] lengths = sequences.stream().mapToInt(Sequence::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, batchSize, settings.seed());
    Schedule schedule = Schedule.of(Math.multiplyExact(epochs, batches.perEpoch()), learningRate);
    Blueprint blueprint = BoundaryClassifier.blueprint(base.architecture(), depth, dropout);
    List<Double> losses = new ArrayList<>();
    try (Trainee trainee = new Trainee(base, blueprint, tuning, settings)) {
      adopt(start, base, trainee.parameters());
      int taken =
          Trainer.of(trainee.parameters(), schedule)
              .checkpointing(checkpoint, run.hash().toString())
              .listening(
                  (done, loss) -> {
                    report(losses, done, loss);
                    return done < steps;
                  })
              .run(
                  step -> {
                    int[] truth =
                        batches.of(step, sample).stream()
                            .mapToInt(p -> p.change() ? 1 : 0)
                            .toArray();
                    return torch.cross_entropy_loss(
                        trainee.forward(batches.of(step, sequences)),
                        trainee.parameters().torch().longs(truth));
                  });
      BoundaryClassifier.describe(trainee.adapter(), depth, length)
          .as(Weight.Type.F16)
          .write(folder.resolve(Adapter.FILE));
      if (taken == schedule.steps()) {
        Files.deleteIfExists(checkpoint);
      }
      return (int) Math.min(sample.size(), (long) taken * batchSize);
    }
  }

  /** Layers that were frozen for {@code start} may train now, from the base's own weights. */
  private static void adopt(Adapter start, Model base, Parameters parameters) {
    Map<String, Weight> values = new HashMap<>(parameters.snapshot());
    if (!start.tensors().isEmpty()
        && !(start.baseSha256().equals(base.sha256())
            && values.keySet().containsAll(start.tensors().keySet()))) {
      throw new BadInputException(
          "The member to go on from has another base, or trained layers that this run would not");
    }
    values.putAll(start.tensors());
    parameters.restore(values);
  }

  private static void report(List<Double> losses, int done, double loss) {
    losses.add(loss);
    if (done % REPORT_STEPS == 0) {
      double mean = losses.stream().mapToDouble(x -> x).average().orElseThrow();
      LoggerFactory.getLogger(MemberRecipe.class)
          .info("Step {}: mean loss {}", done, String.format(Locale.ROOT, "%.3f", mean));
      losses.clear();
    }
  }
}
