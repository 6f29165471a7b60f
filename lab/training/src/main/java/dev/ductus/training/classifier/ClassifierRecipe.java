package dev.ductus.training.classifier;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.formats.IoErrors;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.graph.LinearProbe;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainee;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.pytorch.global.torch;

/**
 * Trains a classifier of texts, which the detector {@code classifier} then runs, or of pairs, for
 * {@link TextClassifier#classifyPairs}.
 *
 * @param layers how many of the base's layers to use, or all if it has fewer
 * @param tuning which weights change
 * @param window the most tokens seen at once; each window of a longer text is an example
 * @param epochs how many times each example is seen
 * @param batchSize the examples in a step
 * @param learningRate the peak rate
 * @param heldOut the share of the texts that is kept back for scoring
 */
public record ClassifierRecipe(
    int layers,
    Tuning tuning,
    int window,
    int epochs,
    int batchSize,
    double learningRate,
    double heldOut) {
  private static final String CHECKPOINT = "checkpoint.safetensors";

  /** Refuses values that cannot train. */
  public ClassifierRecipe {
    if (layers < 0 || window < 8 || epochs < 1 || epochs > 10_000 || batchSize < 1) {
      throw new BadInputException(
          "Layers must be at least 0, the window 8, the batch size 1, and epochs 1 to 10000");
    }
    if (!(heldOut >= 0 && heldOut <= 0.5)) {
      throw new BadInputException("The held-out share must be from 0 to 0.5, not " + heldOut);
    }
  }

  /**
   * Trains, writes the adapter into {@code folder}, and scores that file on the held-out texts. If
   * the folder has the checkpoint of the same run, it goes on from there.
   *
   * @throws BadInputException if the examples cannot train a classifier
   */
  public ClassifierReport train(
      Model base, List<LabelledText> examples, Path folder, Settings settings) {
    StratifiedSplit split = StratifiedSplit.of(examples, heldOut, settings.seed());
    try {
      // Before the training, so that hours are not lost to a bad path.
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      fit(base, split, folder.resolve(CHECKPOINT), settings).write(folder.resolve(Adapter.FILE));
      Files.deleteIfExists(folder.resolve(CHECKPOINT));
    } catch (IOException e) {
      throw new DuctusException(folder + ": cannot be written: " + IoErrors.cause(e), e);
    }
    Adapter saved = Adapter.read(folder.resolve(Adapter.FILE));
    TextClassifier classifier = base.classifier(saved, Precision.FULL);
    return ClassifierReport.of(
        split,
        split.ofPairs()
            ? classifier.classifyPairs(side(split.heldOut(), 0), side(split.heldOut(), 1))
            : classifier.classify(side(split.heldOut(), 0)));
  }

  private static List<String> side(List<LabelledText> examples, int index) {
    return examples.stream().map(example -> example.texts().get(index)).toList();
  }

  private Adapter fit(Model base, StratifiedSplit split, Path checkpoint, Settings settings) {
    int depth = Math.min(layers, base.architecture().layers());
    int length = Math.min(window, base.maxLength());
    Tokenizer tokenizer = base.tokenizer();
    List<Sequence> sequences = new ArrayList<>();
    List<Integer> targets = new ArrayList<>();
    Hasher run = Hashing.sha256().newHasher().putString(this + base.sha256(), UTF_8);
    for (LabelledText example : split.training()) {
      run.putString(example.label() + "\t" + String.join("\t", example.texts()) + "\n", UTF_8);
      List<Tokens> texts = example.texts().stream().map(tokenizer::encode).toList();
      List<Sequence> windows =
          split.ofPairs()
              ? tokenizer.windows(texts.get(0), texts.get(1), length)
              : tokenizer.windows(texts.get(0), length);
      for (Sequence sequence : windows) {
        sequences.add(sequence);
        targets.add(split.labels().indexOf(example.label()));
      }
    }
    int[] lengths = sequences.stream().mapToInt(Sequence::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, batchSize, settings.seed());
    Schedule schedule = Schedule.of(Math.multiplyExact(epochs, batches.perEpoch()), learningRate);
    LinearProbe probe = new LinearProbe(split.labels(), depth, length);
    try (Trainee trainee = new Trainee(base, probe.on(base.architecture()), tuning, settings)) {
      Trainer.of(trainee.parameters(), schedule)
          .checkpointing(checkpoint, run.hash().toString())
          .run(
              step -> {
                int[] truth = batches.of(step, targets).stream().mapToInt(i -> i).toArray();
                return torch.cross_entropy_loss(
                    trainee.forward(batches.of(step, sequences)),
                    trainee.parameters().torch().longs(truth));
              });
      return probe.storedIn(trainee.adapter());
    }
  }
}
