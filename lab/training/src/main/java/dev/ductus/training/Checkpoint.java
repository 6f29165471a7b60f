package dev.ductus.training;

import dev.ductus.BadInputException;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One file that holds a run's parameters, its optimiser's state and its step.
 *
 * @param run what identifies the run, so that another cannot resume from it
 */
record Checkpoint(Path file, String run) {
  private static final String FORMAT = "ductus.checkpoint";
  private static final String VERSION = "1";

  private static final String NOTE = "note.";

  /** How far a run has come: its steps, and whatever else its recipe must remember. */
  record Place(int done, Map<String, String> notes) {}

  /** Loads the file, if there is one. */
  Optional<Place> restore(Parameters parameters, AdamW optimiser) {
    if (!Files.exists(file)) {
      return Optional.empty();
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
    Map<String, String> notes = new HashMap<>();
    saved
        .metadata()
        .forEach(
            (key, value) -> {
              if (key.startsWith(NOTE)) {
                notes.put(key.substring(NOTE.length()), value);
              }
            });
    return Optional.of(new Place(Integer.parseInt(done), notes));
  }

  void save(Parameters parameters, AdamW optimiser, Place place) {
    Map<String, Weight> tensors = parameters.snapshot();
    tensors.putAll(optimiser.snapshot());
    Map<String, String> metadata =
        new HashMap<>(Map.of(FORMAT, VERSION, "run", run, "done", String.valueOf(place.done())));
    place.notes().forEach((key, value) -> metadata.put(NOTE + key, value));
    new Safetensors(tensors, metadata).write(file);
  }
}
