package dev.ductus.training;

import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.graph.T5;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.jspecify.annotations.Nullable;

/**
 * A T5 model in training, whose adapter a {@link dev.ductus.models.Generator} runs. A step may use
 * any pairs, so a recipe can mine or generate them as it goes. It is not thread-safe.
 */
public final class WriterTrainee implements AutoCloseable {
  private final Model model;
  private final T5 t5;
  private final Tuning tuning;
  private final Parameters parameters;
  private final BaseTensors base;
  private final StateCache cache;
  private final int[] pieces;
  private @Nullable Tensor table;

  /**
   * Declares the parameters.
   *
   * @param tuning its frozen layers are the encoder's; the embeddings never change
   * @param pieces the ids that compete in the loss, which must include every target's. Leaving out
   *     those that the data never uses saves a fifth of the work
   * @throws BadInputException if the model is not a T5
   */
  public WriterTrainee(Model model, Tuning tuning, IntStream pieces, Settings settings) {
    if (!(model.architecture() instanceof T5 architecture)) {
      throw new BadInputException(model.name() + ": cannot write text, as it is not a T5 model");
    }
    this.model = model;
    this.t5 = architecture;
    this.tuning = tuning.freezing(Math.min(Math.max(0, tuning.frozenLayers()), t5.layers()));
    this.parameters = new Parameters(settings);
    this.base = new BaseTensors(model.weights(), parameters);
    this.cache = new StateCache(parameters.torch(), Runtime.getRuntime().maxMemory() / 4);
    this.pieces = IntStream.concat(pieces, IntStream.of(t5.end())).distinct().sorted().toArray();
    Tokenizer tokenizer = model.tokenizer();
    List<Sequence> empty = List.of(tokenizer.single(tokenizer.encode("")));
    measure(empty, empty);
  }

  /** Returns the parameters. */
  public Parameters parameters() {
    return parameters;
  }

  /** Returns the mean cross-entropy of the targets' tokens, given their sources. */
  public Tensor loss(List<Sequence> sources, List<Sequence> targets) {
    TokenBatch batch = new TokenBatch(targets);
    TorchOps source = new TorchOps(parameters, base, cache, tuning, new TokenBatch(sources), true);
    TorchOps target = new TorchOps(parameters, base, cache, tuning, batch, true);
    TorchDecoding decoding = new TorchDecoding(t5, source, target, t5.memory(source), this::table);
    int[] truth = Arrays.stream(batch.ids().values()).map(this::column).toArray();
    return torch.cross_entropy_loss(
        TorchOps.tensor(t5.decode(target, decoding)), parameters.torch().longs(truth));
  }

  /** Returns the same as a number, without gradients. */
  public double measure(List<Sequence> sources, List<Sequence> targets) {
    try (PointerScope scope = new PointerScope();
        NoGradGuard guard = new NoGradGuard()) {
      return loss(sources, targets).item_double();
    }
  }

  private int column(int piece) {
    int column = Arrays.binarySearch(pieces, piece);
    if (column < 0) {
      throw new IllegalArgumentException("A target has a piece that was not declared");
    }
    return column;
  }

  private Tensor table(String name) {
    if (table == null) {
      table =
          base.get(name, false).index_select(0, parameters.torch().longs(pieces)).retainReference();
    }
    return table;
  }

  /** Returns the parameters' present values, as an adapter for the base. */
  public Adapter adapter() {
    return Trainee.adapter(model, parameters);
  }

  @Override
  public void close() {
    if (table != null) {
      table.deallocate();
    }
    cache.clear();
    base.close();
    parameters.close();
  }
}
