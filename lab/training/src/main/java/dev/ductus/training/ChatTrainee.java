package dev.ductus.training;

import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.graph.Llama;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * A chat model in training, whose adapter a {@link dev.ductus.models.LanguageModel} runs. Chats of
 * a batch that begin alike share that work, so several replies to one source cost little more than
 * the replies. It is not thread-safe.
 */
public final class ChatTrainee implements AutoCloseable {
  private final Model model;
  private final Llama llama;
  private final Tuning tuning;
  private final Parameters parameters;
  private final BaseTensors base;

  /**
   * Declares the parameters.
   *
   * @param bf16 whether the base computes in bfloat16, which is fast where the device has it
   * @throws BadInputException if the model is not of Llama's shape, or the tuning is not LoRA
   */
  public ChatTrainee(Model model, Tuning tuning, boolean bf16, Settings settings) {
    if (!(model.architecture() instanceof Llama architecture)) {
      throw new BadInputException(model.name() + ": is not a chat model of Llama's shape");
    }
    if (tuning.rank() < 1 || tuning.frozenLayers() >= architecture.layers()) {
      throw new BadInputException(
          "Training needs a LoRA rank of 1 or more, and fewer than %d frozen layers"
              .formatted(architecture.layers()));
    }
    this.model = model;
    this.llama = architecture;
    this.tuning = tuning.freezing(Math.max(0, tuning.frozenLayers()));
    this.parameters = new Parameters(settings);
    this.base =
        new BaseTensors(model.weights(), parameters, bf16 ? ScalarType.BFloat16 : ScalarType.Float);
    measure(List.of(Sequence.of(0, 0).picking(0)));
  }

  /** Returns the parameters. */
  public Parameters parameters() {
    return parameters;
  }

  /** Returns the mean cross-entropy of the tokens that follow the chats' picked positions. */
  public Tensor loss(List<Sequence> chats) {
    StateCache none = new StateCache(parameters.torch(), 0);
    TorchOps ops =
        new TorchOps(parameters, base, none, tuning, TokenBatch.sharingPrefixes(chats), true);
    Tensor logits = TorchOps.tensor(llama.predictNext(ops, ops.pick(llama.last(ops))));
    int[] truth =
        chats.stream()
            .flatMapToInt(chat -> Arrays.stream(chat.picks()).map(at -> chat.ids()[at + 1]))
            .toArray();
    return torch.cross_entropy_loss(logits.to(ScalarType.Float), parameters.torch().longs(truth));
  }

  /** Returns the same as a number, without gradients. */
  public double measure(List<Sequence> chats) {
    try (PointerScope scope = new PointerScope();
        NoGradGuard guard = new NoGradGuard()) {
      return loss(chats).item_double();
    }
  }

  /** Returns the parameters' present values, as an adapter for the base. */
  public Adapter adapter() {
    return Trainee.adapter(model, parameters);
  }

  @Override
  public void close() {
    base.close();
    parameters.close();
  }
}
