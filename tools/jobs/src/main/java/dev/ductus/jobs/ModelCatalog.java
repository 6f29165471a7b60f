package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.Model;
import dev.ductus.models.ModelRuntime;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Llama;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Message;
import dev.ductus.neural.store.ModelStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Lists, fetches, checks and exports pretrained models.
 *
 * <pre>{@code
 * ModelCatalog models = ModelCatalog.of(Settings.defaults().withDownloads(true));
 * models.defaults().forEach(name -> models.export(name, Path.of("models")));
 * }</pre>
 *
 * <p>Any number of threads and processes may share a model directory, which may be empty. A name is
 * one on the hub, or a folder. One that is neither is a {@link BadInputException}, and a model that
 * is needed and not to be had an {@link UnavailableException}.
 */
public final class ModelCatalog {
  /** What is known of a model's files. */
  public enum State {
    /** They are not on disk. */
    ABSENT,
    /** They are on disk, and do not match their hashes. */
    DAMAGED,
    /** They are on disk, and match. */
    PRESENT,
    /** They match, and the model loads. */
    SOUND,
    /** They have been copied. */
    EXPORTED
  }

  /**
   * One model.
   *
   * @param model its name, as it was given
   * @param state what is known of its files
   * @param folder where they are, unless absent or damaged
   */
  public record Entry(String model, State state, Optional<Path> folder) implements Report {
    @Override
    public String toJson() {
      return Json.write(this);
    }

    /** Returns a row of a table. */
    public String toText() {
      String place = folder.map(Path::toString).orElse("");
      return "%-42s %-8s %s".formatted(model, Json.name(state), place).stripTrailing() + "\n";
    }
  }

  private final Settings settings;
  private final ModelStore store;

  private ModelCatalog(Settings settings) {
    this.settings = settings;
    this.store = ModelStore.of(settings);
  }

  /**
   * Returns the catalog of the settings' model directory. It downloads only if they allow it.
   *
   * @throws UnavailableException without the jar {@code ductus-neural}
   */
  public static ModelCatalog of(Settings settings) {
    if (ServiceLoader.load(ModelRuntime.class, ModelCatalog.class.getClassLoader()).stream()
        .findAny()
        .isEmpty()) {
      throw new UnavailableException("Models need the jar dev.ductus:ductus-neural");
    }
    return new ModelCatalog(settings);
  }

  /** Returns the names of the models that operators use by default. */
  public List<String> defaults() {
    return store.pinned();
  }

  /** Returns the defaults, and then the other models in the directory. */
  public List<String> names() {
    return store.names();
  }

  /** Returns those of the {@link #names} that have files on disk, sound or not. */
  public List<String> installed() {
    return store.installed();
  }

  /**
   * Returns the files that Ductus has computed from models and kept, such as 8-bit weights. Each is
   * checked when it is used, and made again if it is damaged or has been deleted.
   */
  public List<Path> derivedFiles() {
    return store.derivedFiles();
  }

  /** Looks for a model on disk. */
  public Entry find(String name) {
    Optional<Path> folder = store.find(name).map(files -> files.folder());
    State otherwise = installed().contains(store.fullName(name)) ? State.DAMAGED : State.ABSENT;
    return new Entry(name, folder.isPresent() ? State.PRESENT : otherwise, folder);
  }

  /** Downloads a model, unless it is present. */
  public Entry fetch(String name) {
    return new Entry(name, State.PRESENT, Optional.of(store.fetch(name).folder()));
  }

  /** Verifies a model's hashes and loads it, without downloading. */
  public Entry check(String name) {
    try (Model model = Model.open(name, settings.withDownloads(false))) {
      if (!model.isExport() && model.architecture() instanceof Llama) {
        model
            .languageModel(Adapter.NONE, Precision.INT8)
            .score(List.of(List.of(Message.user("Hello."), Message.assistant("Hello."))));
      } else if (!model.isExport()) {
        model.encoder(Precision.FULL).encode(List.of("A short text."));
      }
      return new Entry(name, State.SOUND, Optional.of(model.folder()));
    }
  }

  /** Copies a model into a folder that an offline machine can take as its model directory. */
  public Entry export(String name, Path folder) {
    return new Entry(name, State.EXPORTED, Optional.of(store.export(name, folder)));
  }
}
