package dev.ductus.training.tone;

import com.google.common.primitives.Floats;
import dev.ductus.Operators;
import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.models.Model;
import dev.ductus.models.graph.LinearProbe;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Schedule;
import dev.ductus.training.Trainee;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/** Trains the small networks of {@code toxicity} and {@code polarity}, in one pass each. */
public final class ToneNetworkRecipe {
  private static final String BASE = "intfloat/e5-small-v2";

  /**
   * The layers above these serve retrieval: they keep the topic, and lose who does what to whom.
   */
  private static final int LAYERS = 9;

  private static final Tuning TUNING = Tuning.lora(16).freezing(2);
  private static final int TOXICITY_WINDOW = 64;
  private static final int POLARITY_WINDOW = 256;
  private static final int BATCH = 24;
  private static final double LEARNING_RATE = 0.0015;

  /** What the first score weighs in the loss, beside the mean over all the scores. */
  private static final double OVERALL = 0.5;

  private static final List<String> ABUSE =
      Stream.concat(
              Stream.of("toxicity"), Arrays.stream(AbuseCategory.values()).map(c -> c.label()))
          .toList();

  private ToneNetworkRecipe() {}

  /** Returns a network with a logit for toxicity, and then one for each category. */
  public static Adapter toxicity(List<ToxicityExample> examples, Operators kit) {
    List<float[]> shares = new ArrayList<>();
    for (ToxicityExample example : examples) {
      float[] own = new float[ABUSE.size()];
      int next = 0;
      own[next++] = example.toxic() ? 1 : 0;
      for (AbuseCategory category : AbuseCategory.values()) {
        own[next++] = example.share(category);
      }
      shares.add(own);
    }
    List<String> texts = examples.stream().map(example -> example.reading().plain()).toList();
    return fit(new LinearProbe(ABUSE, LAYERS, TOXICITY_WINDOW), texts, shares, kit);
  }

  /** Returns a network with one logit, which is high for praise and near 0 for a plain fact. */
  public static Adapter polarity(Operators kit) {
    Map<String, Float> examples = PolarityExamples.gather(kit);
    return fit(
        new LinearProbe(List.of("polarity"), LAYERS, POLARITY_WINDOW),
        List.copyOf(examples.keySet()),
        examples.values().stream().map(share -> new float[] {share}).toList(),
        kit);
  }

  private static Adapter fit(
      LinearProbe probe, List<String> texts, List<float[]> shares, Operators kit) {
    Model base = Model.load(kit, BASE);
    Tokenizer tokenizer = base.tokenizer();
    List<Sequence> sequences =
        texts.stream()
            .map(text -> tokenizer.windows(tokenizer.encode(text), probe.window()).get(0))
            .toList();
    int[] lengths = sequences.stream().mapToInt(Sequence::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, BATCH, kit.settings().seed());
    try (Trainee trainee =
        new Trainee(base, probe.on(base.architecture()), TUNING, kit.settings())) {
      Trainer.of(trainee.parameters(), Schedule.of(batches.perEpoch(), LEARNING_RATE))
          .run(step -> loss(trainee, batches.of(step, sequences), batches.of(step, shares)));
      return probe.storedIn(trainee.adapter().as(Weight.Type.F16));
    }
  }

  private static Tensor loss(Trainee trainee, List<Sequence> texts, List<float[]> shares) {
    float[] all = Floats.concat(shares.toArray(float[][]::new));
    Tensor truth = trainee.parameters().torch().floats(all, shares.size(), shares.get(0).length);
    Tensor logits = trainee.forward(texts);
    Tensor losses = torch.softplus(logits).sub(logits.mul(truth));
    return losses.mean().add(losses.narrow(1, 0, 1).mean().mul(new Scalar(OVERALL)));
  }
}
