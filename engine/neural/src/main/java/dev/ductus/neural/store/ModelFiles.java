package dev.ductus.neural.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.ShardIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** A folder that holds a model. It is thread-safe. */
public final class ModelFiles {
  private final String name;
  private final Path folder;
  private final Map<String, String> hashes;
  private final DerivedFiles derived;

  ModelFiles(String name, Path folder, Map<String, String> hashes, DerivedFiles derived) {
    this.name = name;
    this.folder = folder;
    this.hashes = new ConcurrentHashMap<>(hashes);
    this.derived = derived;
  }

  /** Returns the files of a folder, unchecked. */
  public static ModelFiles in(Path folder) {
    return new ModelFiles(
        folder.toString(), folder, Map.of(), ModelStore.of(Settings.defaults()).derived());
  }

  /** Returns the model's full name on the hub, or its folder as the user gave it. */
  public String name() {
    return name;
  }

  /** Returns the folder. */
  public Path folder() {
    return folder;
  }

  /** Returns the first of these files that exists. */
  public Optional<Path> find(String... files) {
    for (String file : files) {
      if (Files.isRegularFile(folder.resolve(file))) {
        return Optional.of(folder.resolve(file));
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the file of weights: safetensors, or the index of its shards, or else an ONNX export.
   *
   * @throws BadInputException if there is none
   */
  public Path weights() {
    return find(RepositoryLayout.WEIGHTS.toArray(String[]::new))
        .orElseThrow(() -> RepositoryLayout.noWeights(name));
  }

  /**
   * Returns the SHA-256 of {@link #weights}, in hexadecimal. For shards it is that of their own
   * hashes, joined in the order of their names.
   */
  public String sha256() {
    List<String> shards = ShardIndex.files(weights()).stream().map(this::sha256).toList();
    return shards.size() == 1
        ? shards.get(0)
        : Hashing.sha256().hashString(String.join("", shards), UTF_8).toString();
  }

  private String sha256(Path file) {
    String key = folder.relativize(file).toString().replace('\\', '/');
    return hashes.computeIfAbsent(key, unused -> StoreFiles.sha256(file));
  }

  /**
   * Returns a file that is computed from the weights, such as their 8-bit form. It is kept in the
   * store's directory under {@link #sha256}, and checked on every call. If it is absent or damaged,
   * one thread of one process writes it while the others wait.
   *
   * @param file a plain file name, which must change whenever the format does
   * @param write writes the whole file to the path that it is given
   * @throws UnavailableException if the file cannot be kept, as on a read-only or full disk
   */
  public Path derived(String file, Consumer<Path> write) {
    return derived.obtain(this, file, write);
  }

  /**
   * Parses a JSON file, or returns a missing node if there is no such file.
   *
   * @throws BadInputException if it is malformed
   */
  public JsonNode json(String file) {
    return find(file).map(StoreFiles::json).orElse(MissingNode.getInstance());
  }

  @Override
  public String toString() {
    return name;
  }
}
