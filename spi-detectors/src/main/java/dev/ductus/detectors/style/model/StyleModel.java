package dev.ductus.detectors.style.model;

import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.stylometry.habits.Habits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that training learns.
 *
 * @param vocabulary the words' frequency and case
 * @param rates scales the {@link Rates}
 * @param states scales the base's states, of which a classic model has none
 * @param head the trained weights
 * @param base the model that gives the states, unless this is a classic model
 */
public record StyleModel(
    Vocabulary vocabulary, Scaler rates, Scaler states, Head head, Optional<Base> base) {
  /** The file's name inside a model's folder. */
  public static final String FILE = "style.safetensors";

  private static final String FORMAT = "ductus.style.format";
  private static final String HABITS = "ductus.style.habits";
  private static final int VERSION = 2;

  /**
   * Returns a window's unit vector, with its words as the evidence.
   *
   * @param state what a {@link StateReader} gave for it, or nothing for a classic model
   */
  public Embedding encode(String window, float[] state) {
    Habits habits = Habits.of(window);
    float[] scaled = rates.apply(Rates.of(window, habits, vocabulary));
    return Embedding.of(
        head.forward(scaled, states.apply(state)).vector(), Math.max(1, habits.words()));
  }

  /** Returns a text's vector from those of its windows. With none, it is all zeros. */
  public Embedding pool(List<Embedding> windows) {
    return windows.isEmpty()
        ? Embedding.of(new float[head.dimensions()], 0)
        : Embedding.pool(windows);
  }

  /** Returns the model as a safetensors file. Equal models give equal bytes. */
  public byte[] toBytes() {
    Map<String, String> metadata = new TreeMap<>();
    metadata.put(FORMAT, String.valueOf(VERSION));
    metadata.put(HABITS, String.valueOf(Habits.VERSION));
    base.ifPresent(
        frozen -> {
          metadata.put("base", frozen.name());
          metadata.put("base.sha256", frozen.sha256());
          metadata.put("base.layers", String.valueOf(frozen.layers()));
        });
    Map<String, float[]> floats = new LinkedHashMap<>();
    floats.put("rates.mean", rates.mean);
    floats.put("rates.scale", rates.scale);
    floats.put("states.mean", states.mean);
    floats.put("states.scale", states.scale);
    floats.put("head", head.weights());
    return FlatTensors.write(metadata, floats, Map.of("vocabulary", vocabulary.entries()));
  }

  /**
   * Reads what {@link #toBytes} wrote. {@code name} is for error messages.
   *
   * @throws BadInputException if the bytes are damaged, or come from another version
   */
  public static StyleModel read(String name, byte[] bytes) {
    FlatTensors file = new FlatTensors(name, bytes);
    if (file.number(FORMAT) != VERSION || file.number(HABITS) != Habits.VERSION) {
      throw new BadInputException(
          "%s: has format %d and habits %d, but this Ductus reads %d and %d; train it again"
              .formatted(name, file.number(FORMAT), file.number(HABITS), VERSION, Habits.VERSION));
    }
    int states = file.size("states.mean");
    Optional<Base> base =
        states == 0
            ? Optional.empty()
            : Optional.of(
                new Base(file.text("base"), file.text("base.sha256"), file.number("base.layers")));
    return new StyleModel(
        new Vocabulary(file.ints("vocabulary")),
        new Scaler(file.floats("rates.mean", Rates.SIZE), file.floats("rates.scale", Rates.SIZE)),
        new Scaler(file.floats("states.mean", states), file.floats("states.scale", states)),
        new Head(states, file.floats("head", Head.size(states))),
        base);
  }
}
