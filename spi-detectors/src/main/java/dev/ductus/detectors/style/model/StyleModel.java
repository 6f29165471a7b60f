package dev.ductus.detectors.style.model;

import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import dev.ductus.stylometry.habits.Habits;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that training learns.
 *
 * @param vocabulary the words' frequency and case
 * @param rates scales the {@link SurfaceRates}
 * @param states scales the base's states, of which a classic model has none
 * @param head the trained weights
 * @param base the model that gives the states, unless this is a classic model
 */
public record StyleModel(
    WordFrequencies vocabulary,
    RateScaler rates,
    RateScaler states,
    ProjectionHead head,
    Optional<FrozenBase> base) {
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
    float[] scaled = rates.apply(SurfaceRates.of(window, habits, vocabulary));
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
    Map<String, Weight> tensors =
        Map.of(
            "rates.mean", vector(rates.mean),
            "rates.scale", vector(rates.scale),
            "states.mean", vector(states.mean),
            "states.scale", vector(states.scale),
            "head", vector(head.weights()),
            "vocabulary", Weight.of(vocabulary.entries()));
    return new Safetensors(tensors, metadata).toBytes();
  }

  private static Weight vector(float[] values) {
    return Weight.of(values, values.length);
  }

  /**
   * Reads what {@link #toBytes} wrote. {@code name} is for error messages.
   *
   * @throws BadInputException if the bytes are damaged, or come from another version
   */
  public static StyleModel read(String name, ByteBuffer bytes) {
    Safetensors contents = Safetensors.read(name, bytes);
    WeightsFile.checkVersion(name, "a style model", contents.metadata().get(FORMAT), VERSION);
    WeightsFile.checkVersion(
        name, "a style model", contents.metadata().get(HABITS), Habits.VERSION);
    Fields file = new Fields(name, contents);
    int states = file.tensor("states.mean").size();
    Optional<FrozenBase> base =
        states == 0
            ? Optional.empty()
            : Optional.of(
                new FrozenBase(
                    file.text("base", ".+"),
                    file.text("base.sha256", ".+"),
                    Integer.parseInt(file.text("base.layers", "\\d{1,3}"))));
    return new StyleModel(
        new WordFrequencies(file.tensor("vocabulary").ints()),
        new RateScaler(
            file.floats("rates.mean", SurfaceRates.SIZE),
            file.floats("rates.scale", SurfaceRates.SIZE)),
        new RateScaler(file.floats("states.mean", states), file.floats("states.scale", states)),
        new ProjectionHead(states, file.floats("head", ProjectionHead.size(states))),
        base);
  }

  private record Fields(String name, Safetensors contents) {
    String text(String key, String form) {
      return checked(key, contents.metadata().get(key), text -> text.matches(form));
    }

    Weight tensor(String key) {
      return checked(
          key,
          contents.tensors().get(key),
          tensor ->
              tensor.type() == (key.equals("vocabulary") ? Weight.Type.I32 : Weight.Type.F32));
    }

    float[] floats(String key, int size) {
      return checked(
          key,
          tensor(key).floats(),
          all -> all.length == size && Floats.asList(all).stream().allMatch(Float::isFinite));
    }

    private <T> T checked(String key, @Nullable T value, Predicate<T> sound) {
      if (value == null || !sound.test(value)) {
        throw new BadInputException(name + ": is not a style model: '" + key + "' is damaged");
      }
      return value;
    }
  }
}
