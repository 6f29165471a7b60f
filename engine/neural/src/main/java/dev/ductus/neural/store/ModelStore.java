package dev.ductus.neural.store;

import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a model's name into checked files. It looks for a folder of that name, then in the store's
 * own directory, then in a Hugging Face cache, and downloads only if all three fail and the
 * settings allow it. Any number of threads and processes may share one directory.
 *
 * <p>It reads the same variables of the environment as Python's huggingface_hub does.
 */
public final class ModelStore {
  private static final Pattern NAME = Pattern.compile("(\\w[\\w.-]*/)?\\w[\\w.-]*");

  private final Map<String, ModelManifest> pins;
  private final HubEnvironment environment;
  private final Settings settings;
  private final Path directory;
  private final HubCache cache;

  ModelStore(Settings settings, Map<String, String> variables, Map<String, ModelManifest> pins) {
    this.pins = pins;
    this.environment = new HubEnvironment(variables);
    this.settings = settings;
    this.directory = settings.modelDirectory().orElse(environment.home().resolve("ductus"));
    this.cache = new HubCache(environment.cache());
  }

  /** Returns the store that these settings and the process's environment describe. */
  public static ModelStore of(Settings settings) {
    return new ModelStore(settings, System.getenv(), ModelManifest.pins());
  }

  /** Returns the folder that downloads go to. */
  public Path directory() {
    return directory;
  }

  DerivedFiles derived() {
    return new DerivedFiles(directory.resolve(".derived"));
  }

  /** Returns the files that {@link ModelFiles#derived} has kept. Any of them may be deleted. */
  public List<Path> derivedFiles() {
    return derived().list();
  }

  /** Returns the names of the default models, which are pinned by revision and SHA-256. */
  public List<String> pinned() {
    return List.copyOf(pins.keySet());
  }

  /** Returns the pinned models, then the others in {@link #directory}. */
  public List<String> names() {
    Set<String> others = new TreeSet<>();
    if (Files.isDirectory(directory)) {
      try (Stream<Path> files =
          Files.find(directory, 3, (f, a) -> f.endsWith(ModelManifest.FILE))) {
        files
            .map(f -> directory.relativize(f.resolveSibling("")).toString().replace('\\', '/'))
            .filter(name -> NAME.matcher(name).matches() && !pins.containsKey(name))
            .forEach(others::add);
      } catch (IOException e) {
        throw new BadInputException(directory + ": cannot be read: " + StoreFiles.cause(e), e);
      }
    }
    List<String> all = new ArrayList<>(pins.keySet());
    all.addAll(others);
    return all;
  }

  /** Returns those of {@link #names} that have files on disk, sound or not. */
  public List<String> installed() {
    return names().stream().filter(this::hasFiles).toList();
  }

  private boolean hasFiles(String name) {
    ModelManifest pin = pins.get(name);
    return Files.isDirectory(directory.resolve(name))
        || (pin != null
            && pin.files().keySet().stream()
                .allMatch(
                    file -> Files.exists(cache.snapshot(name, pin.revision()).resolve(file))));
  }

  /** Returns a pinned model's full name if this is the part after its slash, or else the same. */
  public String fullName(String model) {
    return isFolder(model)
        ? model
        : pins.keySet().stream().filter(pin -> pin.endsWith("/" + model)).findFirst().orElse(model);
  }

  /**
   * Returns a model's files, downloading them if need be. Those with known hashes are checked on
   * every call.
   *
   * @param model a name on the hub, or a folder
   * @throws UnavailableException if they are absent or damaged, and cannot be downloaded
   * @throws BadInputException if there is no such model
   */
  public ModelFiles fetch(String model) {
    String name = fullName(model);
    boolean online = settings.downloads() && !environment.offline();
    Optional<ModelFiles> found = find(name, online);
    if (found.isPresent()) {
      return found.get();
    }
    Path own = directory.resolve(name);
    if (!online) {
      String state =
          Files.isDirectory(own) ? "is damaged or out of date in " + own : "is not in " + directory;
      throw new UnavailableException(
          "The model %s %s, and downloads are off. Run 'ductus models fetch %s'"
              .formatted(name, state, name));
    }
    HubClient hub = new HubClient(environment, settings.progress());
    return new ModelFiles(
        name, own, new ModelDownload(hub, cache, name, own).run(pins.get(name)), derived());
  }

  /** Returns a model's files if they are on disk and sound. It never downloads. */
  public Optional<ModelFiles> find(String model) {
    return find(fullName(model), false);
  }

  private Optional<ModelFiles> find(String name, boolean online) {
    if (isFolder(name)) {
      Path folder = Path.of(name);
      Optional<ModelManifest> manifest = ModelManifest.read(folder);
      Optional<String> fault = manifest.flatMap(m -> m.firstFault(folder));
      if (fault.isPresent()) {
        throw new BadInputException(
            "%s: is missing or altered, by the hash in %s"
                .formatted(folder.resolve(fault.get()), ModelManifest.FILE));
      }
      return Optional.of(
          new ModelFiles(
              name, folder, manifest.map(ModelManifest::files).orElse(Map.of()), derived()));
    }
    if (!NAME.matcher(name).matches()) {
      throw new BadInputException(name + ": is neither a folder nor a model's name on the hub");
    }
    Path own = directory.resolve(name);
    ModelManifest pin = pins.get(name);
    if (pin != null) {
      return sound(name, own, pin).or(() -> sound(name, cache.snapshot(name, pin.revision()), pin));
    }
    Optional<ModelManifest> manifest = ModelManifest.read(own);
    if (manifest.isPresent()) {
      return sound(name, own, manifest.get());
    }
    return Optional.of(own)
        .filter(placedByHand -> Files.exists(placedByHand.resolve("config.json")))
        .or(() -> cache.latest(name, online))
        .map(folder -> new ModelFiles(name, folder, Map.of(), derived()));
  }

  private Optional<ModelFiles> sound(String name, Path folder, ModelManifest manifest) {
    return manifest.firstFault(folder).isEmpty()
        ? Optional.of(new ModelFiles(name, folder, manifest.files(), derived()))
        : Optional.empty();
  }

  private static boolean isFolder(String model) {
    try {
      return !model.isEmpty() && Files.isDirectory(Path.of(model));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /**
   * Copies a model into a folder that can be another machine's model directory, whole or not at
   * all, and returns the copy's path.
   *
   * @param model a name on the hub
   */
  public Path export(String model, Path destination) {
    if (isFolder(model)) {
      throw new BadInputException(model + ": is a folder already; copy it as it is");
    }
    ModelFiles files = fetch(model);
    Path target = destination.resolve(files.name());
    Map<String, String> hashes = new LinkedHashMap<>();
    RepositoryLayout.gather(
        files.name(),
        file -> {
          files.find(file).ifPresent(path -> hashes.put(file, StoreFiles.sha256(path)));
          return hashes.containsKey(file);
        },
        files::json);
    String revision =
        Optional.ofNullable(pins.get(files.name()))
            .or(() -> ModelManifest.read(files.folder()))
            .map(ModelManifest::revision)
            .orElse("main");
    ModelManifest manifest = new ModelManifest(revision, hashes);
    if (manifest.firstFault(target).isEmpty()) {
      return target;
    }
    if (Files.exists(target) && ModelManifest.read(target).isEmpty()) {
      throw new BadInputException(target + ": exists, and is not an exported model");
    }
    Path staging = target.resolveSibling("." + target.getFileName() + ".export");
    try {
      try {
        for (String file : hashes.keySet()) {
          Path copy = staging.resolve(file);
          Files.createDirectories(copy.resolveSibling(""));
          Files.copy(files.folder().resolve(file), copy, StandardCopyOption.REPLACE_EXISTING);
        }
        manifest.write(staging);
        StoreFiles.delete(target);
        return Files.move(staging, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        StoreFiles.delete(staging);
      }
    } catch (IOException e) {
      throw new DuctusException(target + ": cannot be written: " + StoreFiles.cause(e), e);
    }
  }
}
