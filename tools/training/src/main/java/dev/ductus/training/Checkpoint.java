package dev.ductus.training;

import dev.ductus.BadInputException;
import dev.ductus.neural.tensor.Safetensors;
import dev.ductus.neural.tensor.Weight;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * One file that holds a run's parameters, its optimiser's state and its step.
 *
 * @param run what identifies the run, so that another cannot resume from it
 */
record Checkpoint(Path file, String run) {
  private static final String FORMAT = "ductus.checkpoint";
  private static final String VERSION = "1";

  /** Returns the number of steps done, which is 0 if there is no file. */
  int restore(Parameters parameters, AdamW optimiser) {
    if (!Files.exists(file)) {
      return 0;
    }
    Safetensors saved = Safetensors.read(file);
    String done = saved.metadata().getOrDefault("done", "");
    if (!VERSION.equals(saved.metadata().get(FORMAT)) || !done.matches("\\d{1,9}")) {
      throw new BadInputException(file + ": is from a newer Ductus, or is not a checkpoint");
    }
    if (!run.equals(saved.metadata().get("run"))) {
      throw new BadInputException(
          file + ": is from a run with other data or settings; delete it to start afresh");
    }
    parameters.restore(saved.tensors());
    optimiser.restore(saved.tensors());
    return Integer.parseInt(done);
  }

  void save(Parameters parameters, AdamW optimiser, int done) {
    Map<String, Weight> tensors = parameters.snapshot();
    tensors.putAll(optimiser.snapshot());
    new Safetensors(tensors, Map.of(FORMAT, VERSION, "run", run, "done", String.valueOf(done)))
        .write(file);
  }
}
