package dev.ductus.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.ductus.Settings;
import dev.ductus.spi.Cancellation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;
import org.bytedeco.pytorch.Tensor;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The optimiser loop. Each step is seeded from the settings' seed and its own number, so a run that
 * is killed and resumed ends with the same weights as one that is not, if its loss too depends only
 * on the step. A trainer is immutable.
 */
public final class Trainer {
  /** Hears of each step, as to validate now and then. */
  @FunctionalInterface
  public interface Listener {
    /** Returns whether to go on after {@code done} steps, of which the last had this loss. */
    boolean proceed(int done, double loss);
  }

  private final Parameters parameters;
  private final Schedule schedule;
  private final @Nullable Checkpoint checkpoint;
  private final Duration interval;
  private final Listener listener;

  private Trainer(
      Parameters parameters,
      Schedule schedule,
      @Nullable Checkpoint checkpoint,
      Duration interval,
      Listener listener) {
    this.parameters = parameters;
    this.schedule = schedule;
    this.checkpoint = checkpoint;
    this.interval = interval;
    this.listener = listener;
  }

  /** Returns a trainer without checkpoints. It reports to the progress of the settings. */
  public static Trainer of(Parameters parameters, Schedule schedule) {
    return new Trainer(parameters, schedule, null, Duration.ofMinutes(1), (done, loss) -> true);
  }

  /**
   * Returns a trainer that resumes from {@code file} if it exists, and saves to it each minute and
   * on stopping. Delete the file once the results are safe.
   *
   * @param run anything that identifies the data and the recipe's settings; only its hash is kept
   */
  public Trainer checkpointing(Path file, String run) {
    String all = run + " " + schedule + " " + parameters.settings().seed();
    Checkpoint to = new Checkpoint(file, Hashing.sha256().hashString(all, UTF_8).toString());
    return new Trainer(parameters, schedule, to, interval, listener);
  }

  /** Returns a trainer that saves its checkpoint this often. */
  public Trainer every(Duration interval) {
    return new Trainer(parameters, schedule, checkpoint, interval, listener);
  }

  /** Returns a trainer that calls {@code listener} after each step. */
  public Trainer listening(Listener listener) {
    return new Trainer(parameters, schedule, checkpoint, interval, listener);
  }

  /**
   * Trains, and returns the number of steps done, those of earlier runs included.
   *
   * @param loss gives the scalar to minimise at each step, counted from 0. The tensors that it
   *     makes are freed after the step
   */
  public int run(IntFunction<Tensor> loss) {
    Settings settings = parameters.settings();
    try (GradientDescent descent = new GradientDescent(parameters, schedule)) {
      if (checkpoint != null && descent.restore(checkpoint.file(), checkpoint.run()).isPresent()) {
        LoggerFactory.getLogger(Trainer.class)
            .info("Resuming after step {} of {}", descent.done(), schedule.steps());
      }
      long saved = System.nanoTime();
      for (boolean proceed = descent.done() < schedule.steps(); proceed; ) {
        Cancellation.check();
        int step = descent.done();
        double value = descent.step(() -> loss.apply(step), schedule.rate(step));
        settings.progress().update("Training", step + 1, schedule.steps());
        proceed = listener.proceed(step + 1, value) && step + 1 < schedule.steps();
        if (checkpoint != null && (!proceed || System.nanoTime() - saved >= interval.toNanos())) {
          descent.save(checkpoint.file(), checkpoint.run(), Map.of());
          saved = System.nanoTime();
        }
      }
      return descent.done();
    }
  }
}
