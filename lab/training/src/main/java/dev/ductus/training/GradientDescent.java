package dev.ductus.training;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/**
 * The optimiser, a step at a time, for a recipe that does not know its number of steps; others use
 * a {@link Trainer}. Each step is seeded from the settings' seed and its own number. It is not
 * thread-safe.
 */
public final class GradientDescent implements AutoCloseable {
  private final Parameters parameters;
  private final AdamW optimiser;
  private int done;

  /** Starts with the schedule's weight decay and clipping. */
  public GradientDescent(Parameters parameters, Schedule schedule) {
    this.parameters = parameters;
    this.optimiser = new AdamW(parameters, schedule);
  }

  /** Returns the number of steps done, those before a {@link #restore} included. */
  public int done() {
    return done;
  }

  /** Takes a step against a loss, whose tensors are then freed, and returns the loss. */
  public double step(Supplier<Tensor> loss, double learningRate) {
    try (PointerScope scope = new PointerScope()) {
      torch.manual_seed(parameters.settings().seed() * 1_000_003 + done);
      Tensor tensor = loss.get();
      tensor.backward();
      optimiser.update(done, learningRate);
      done++;
      return tensor.item_double();
    }
  }

  /**
   * Saves the parameters, the optimiser's state and a recipe's notes, whole or not at all.
   *
   * @param run what identifies the run, so that another cannot resume from it
   */
  public void save(Path file, String run, Map<String, String> notes) {
    new Checkpoint(file, run).save(parameters, optimiser, new Checkpoint.Place(done, notes));
  }

  /** Goes back to what was saved, if the file exists, and returns the notes. */
  public Optional<Map<String, String>> restore(Path file, String run) {
    Optional<Checkpoint.Place> place = new Checkpoint(file, run).restore(parameters, optimiser);
    done = place.map(Checkpoint.Place::done).orElse(done);
    return place.map(Checkpoint.Place::notes);
  }

  @Override
  public void close() {
    optimiser.close();
  }
}
