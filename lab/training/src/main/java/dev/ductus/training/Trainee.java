package dev.ductus.training;

import com.google.common.collect.Lists;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.spi.Cancellation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Tensor;

/**
 * A blueprint over a base model, in training. The frozen layers' outputs are cached in up to half
 * of the heap. It is not thread-safe.
 */
public final class Trainee implements AutoCloseable {
  private static final int PREDICTION_BATCH = 32;

  private final Model model;
  private final Blueprint blueprint;
  private final Tuning tuning;
  private final Parameters parameters;
  private final BaseTensors base;
  private final StateCache cache;

  /** Loads the layers that the blueprint uses, and declares its parameters. */
  public Trainee(Model model, Blueprint blueprint, Tuning tuning, Settings settings) {
    this.model = model;
    this.blueprint = blueprint;
    this.tuning = tuning;
    this.parameters = new Parameters(settings);
    this.base = new BaseTensors(model.weights(), parameters);
    this.cache = new StateCache(parameters.torch(), Runtime.getRuntime().maxMemory() / 2);
    Tokenizer tokenizer = model.tokenizer();
    predict(List.of(tokenizer.single(tokenizer.encode("a")).picking(0)));
  }

  /** Returns the parameters, among which a loss may declare its own. */
  public Parameters parameters() {
    return parameters;
  }

  /**
   * Returns the blueprint's output with dropout and gradients: a matrix with a row for each
   * sequence, each picked position or each token.
   */
  public Tensor forward(List<Sequence> sequences) {
    return pass(sequences, true);
  }

  Tensor pass(List<Sequence> sequences, boolean training) {
    for (Sequence sequence : sequences) {
      if (sequence.length() > model.maxLength()) {
        throw new IllegalArgumentException(
            "A sequence has %d tokens, over %d".formatted(sequence.length(), model.maxLength()));
      }
    }
    TokenBatch batch = new TokenBatch(sequences);
    return TorchOps.tensor(
        blueprint.build(new TorchOps(parameters, base, cache, tuning, batch, training)));
  }

  /** Returns the same rows without dropout or gradients, for any number of sequences. */
  public List<float[]> predict(List<Sequence> sequences) {
    List<float[]> rows = new ArrayList<>();
    for (List<Sequence> batch : Lists.partition(sequences, PREDICTION_BATCH)) {
      Cancellation.check();
      try (PointerScope scope = new PointerScope();
          NoGradGuard guard = new NoGradGuard()) {
        Tensor output = pass(batch, false);
        int width = (int) output.size(1);
        float[] all = Torch.array(output);
        for (int from = 0; from < all.length; from += width) {
          rows.add(Arrays.copyOfRange(all, from, from + width));
        }
      }
    }
    return rows;
  }

  /** Returns the parameters' present values, as an adapter for the base. */
  public Adapter adapter() {
    return adapter(model, parameters);
  }

  static Adapter adapter(Model model, Parameters parameters) {
    Path folder = Path.of(model.name());
    String name = Files.isDirectory(folder) ? folder.toAbsolutePath().toString() : model.name();
    return Adapter.of(name, model.sha256(), parameters.snapshot());
  }

  @Override
  public void close() {
    cache.clear();
    base.close();
    parameters.close();
  }
}
