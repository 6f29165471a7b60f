package dev.ductus.training.tone;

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
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/** Trains the small network of {@code toxicity}, which has a logit for it and for each category. */
public final class ToxicityRecipe {
  private static final String BASE = "intfloat/e5-small-v2";

  /**
   * The layers above these serve retrieval: they keep the topic, and lose who does what to whom.
   */
  private static final int LAYERS = 9;

  private static final Tuning TUNING = Tuning.lora(16).freezing(2);
  private static final int WINDOW = 64;
  private static final int BATCH = 24;
  private static final double LEARNING_RATE = 0.0015;

  /** What the overall score weighs in the loss, beside the mean over all the scores. */
  private static final double OVERALL = 0.5;

  private static final List<String> LABELS =
      Stream.concat(
              Stream.of("toxicity"), Arrays.stream(AbuseCategory.values()).map(c -> c.label()))
          .toList();

  private ToxicityRecipe() {}

  /** Returns the adapter after one pass over the examples. */
  public static Adapter fit(List<ToxicityExample> examples, Operators kit) {
    Model base = Model.load(kit, BASE);
    Tokenizer tokenizer = base.tokenizer();
    List<Sequence> sequences =
        examples.stream()
            .map(e -> tokenizer.windows(tokenizer.encode(e.reading().plain()), WINDOW).get(0))
            .toList();
    int[] lengths = sequences.stream().mapToInt(Sequence::length).toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, BATCH, kit.settings().seed());
    LinearProbe probe = new LinearProbe(LABELS, LAYERS, WINDOW);
    try (Trainee trainee =
        new Trainee(base, probe.on(base.architecture()), TUNING, kit.settings())) {
      Trainer.of(trainee.parameters(), Schedule.of(batches.perEpoch(), LEARNING_RATE))
          .run(step -> loss(trainee, batches.of(step, sequences), batches.of(step, examples)));
      return probe.storedIn(trainee.adapter().as(Weight.Type.F16));
    }
  }

  private static Tensor loss(Trainee trainee, List<Sequence> texts, List<ToxicityExample> batch) {
    float[] shares = new float[batch.size() * LABELS.size()];
    int next = 0;
    for (ToxicityExample example : batch) {
      shares[next++] = example.toxic() ? 1 : 0;
      for (AbuseCategory category : AbuseCategory.values()) {
        shares[next++] = example.share(category);
      }
    }
    Tensor truth = trainee.parameters().torch().floats(shares, batch.size(), LABELS.size());
    Tensor logits = trainee.forward(texts);
    Tensor losses = torch.softplus(logits).sub(logits.mul(truth));
    return losses.mean().add(losses.narrow(1, 0, 1).mean().mul(new Scalar(OVERALL)));
  }
}
