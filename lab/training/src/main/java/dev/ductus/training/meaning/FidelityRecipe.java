package dev.ductus.training.meaning;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.evaluation.paraphrase.LabelledDraft;
import dev.ductus.evaluation.paraphrase.LabelledDraft.Marked;
import dev.ductus.formats.TextFile;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.StandardizedLogistic;
import dev.ductus.metrics.en.meaning.DriftTagger;
import dev.ductus.metrics.en.meaning.DriftTagger.Pair;
import dev.ductus.metrics.measures.Measures;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainee;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.slf4j.LoggerFactory;

/**
 * Trains the tagger behind {@code fidelity}, on the marked words and on each pair's label, and then
 * calibrates it on pairs that it has not seen.
 *
 * @param layers how many of the base's layers to use, or all if it has fewer
 * @param tuning which weights change
 * @param epochs how many times each pair is seen
 * @param learningRate the peak rate
 */
public record FidelityRecipe(int layers, Tuning tuning, int epochs, double learningRate) {
  private static final String CHECKPOINT = "checkpoint.safetensors";
  private static final int BATCH = 8;
  private static final int HELD_OUT_ONE_IN = 10;

  /** What a pair's label weighs beside the mean over its pieces. */
  private static final double PAIR_WEIGHT = 0.25;

  /** The doubt that training takes for even odds. Many unsure pieces add up to about this. */
  private static final double EVEN_DOUBT = 1.5;

  /**
   * How training went.
   *
   * @param trained the pairs that it saw
   * @param heldOut those that calibrated it
   * @param auc how well it ranks those
   */
  public record Report(int trained, int heldOut, double auc) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Example(Pair pair, float[] faults, boolean faithful) {}

  /** Refuses values that cannot train. */
  public FidelityRecipe {
    if (layers < 1 || epochs < 1 || epochs > 1000) {
      throw new BadInputException("Layers must be at least 1, and epochs 1 to 1000");
    }
  }

  /** Returns the model-labelled drafts that the shipped weights learnt from. */
  public static List<LabelledDraft> shippedDrafts() {
    try {
      var file = Resources.getResource(FidelityRecipe.class, "drafts.tsv");
      return LabelledDraft.fromTable(new TextFile("drafts.tsv", Resources.toString(file, UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Trains, and writes the adapter into {@code folder}, going on from its checkpoint if any. */
  public Report train(Model base, List<LabelledDraft> drafts, Path folder, Settings settings) {
    List<Example> training = new ArrayList<>();
    List<Example> heldOut = new ArrayList<>();
    Hasher run = Hashing.sha256().newHasher().putString(this + base.sha256(), UTF_8);
    for (LabelledDraft draft : drafts) {
      String source = draft.source().text();
      run.putString(draft + source + draft.draft().text(), UTF_8);
      Pair pair = Pair.of(base.tokenizer(), source, draft.draft().text());
      if (!pair.fits(base)) {
        throw new BadInputException("A pair is too long for " + base.name() + " to read at once");
      }
      float[] faults =
          Floats.concat(
              faults(pair.source(), draft.source()), faults(pair.rewrite(), draft.draft()));
      (source.hashCode() % HELD_OUT_ONE_IN == 0 ? heldOut : training)
          .add(new Example(pair, faults, draft.faithful()));
    }
    if (heldOut.stream().map(Example::faithful).distinct().count() < 2) {
      throw new BadInputException("There are too few pairs to keep back some of each label");
    }
    int depth = Math.min(layers, base.architecture().layers());
    Path checkpoint = folder.resolve(CHECKPOINT);
    Adapter adapter = fit(base, depth, training, checkpoint, run.hash().toString(), settings);

    LabelledRows doubts = new LabelledRows();
    List<DriftTagger.Tags> tags =
        new DriftTagger(base, DriftTagger.describe(adapter, depth, -1, 0), Precision.INT8)
            .tag(heldOut.stream().map(Example::pair).toList());
    boolean[] drifted = new boolean[tags.size()];
    for (int i = 0; i < tags.size(); i++) {
      doubts.add(new float[] {(float) tags.get(i).doubt()}, heldOut.get(i).faithful());
      drifted[i] = !heldOut.get(i).faithful();
    }
    BoostedModel line = StandardizedLogistic.fit(doubts, 1);
    DriftTagger.describe(adapter, depth, line.weights()[0], line.bias())
        .write(folder.resolve(Adapter.FILE));
    if (!checkpoint.toFile().delete()) {
      LoggerFactory.getLogger(getClass()).warn("{} is no longer needed", checkpoint);
    }
    double[] scores = tags.stream().mapToDouble(DriftTagger.Tags::doubt).toArray();
    return new Report(training.size(), heldOut.size(), Measures.auc(scores, drifted));
  }

  private static float[] faults(Tokens pieces, Marked text) {
    float[] faults = new float[pieces.size()];
    for (int i = 0; i < faults.length; i++) {
      faults[i] = text.faults().stream().anyMatch(pieces.span(i)::overlaps) ? 1 : 0;
    }
    return faults;
  }

  private Adapter fit(
      Model base, int depth, List<Example> all, Path checkpoint, String run, Settings settings) {
    int[] lengths = all.stream().mapToInt(example -> example.faults().length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, BATCH, settings.seed());
    try (Trainee trainee =
        new Trainee(base, DriftTagger.blueprint(base.architecture(), depth), tuning, settings)) {
      Trainer.of(trainee.parameters(), Schedule.of(epochs * batches.perEpoch(), learningRate))
          .checkpointing(checkpoint, run)
          .run(step -> loss(trainee, base.tokenizer(), batches.of(step, all)));
      return trainee.adapter().as(Weight.Type.F16);
    }
  }

  private static Tensor loss(Trainee trainee, Tokenizer tokenizer, List<Example> batch) {
    Tensor logits =
        trainee
            .forward(batch.stream().flatMap(e -> e.pair().bothWays(tokenizer).stream()).toList())
            .reshape(-1);
    float[] faults = Floats.concat(batch.stream().map(Example::faults).toArray(float[][]::new));
    Tensor truth = trainee.parameters().torch().floats(faults, faults.length);
    Tensor loss = torch.softplus(logits).sub(logits.mul(truth)).mean();
    int from = 0;
    for (Example example : batch) {
      Tensor doubt =
          logits.narrow(0, from, example.faults().length).logsumexp(0).sub(new Scalar(EVEN_DOUBT));
      Tensor wrong = torch.softplus(example.faithful() ? doubt : doubt.neg());
      loss = loss.add(wrong.mul(new Scalar(PAIR_WEIGHT / batch.size())));
      from += example.faults().length;
    }
    return loss;
  }
}
