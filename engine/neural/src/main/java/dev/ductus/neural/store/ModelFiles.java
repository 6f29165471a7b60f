package dev.ductus.neural.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ductus.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A folder that holds a model. It is thread-safe. */
public final class ModelFiles {
  private final String name;
  private final Path folder;
  private final Map<String, String> hashes;

  ModelFiles(String name, Path folder, Map<String, String> hashes) {
    this.name = name;
    this.folder = folder;
    this.hashes = new ConcurrentHashMap<>(hashes);
  }

  /** Returns the files of a folder, unchecked. */
  public static ModelFiles in(Path folder) {
    return new ModelFiles(folder.toString(), folder, Map.of());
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
   * Returns the file of weights: safetensors if there is one, or else an ONNX export.
   *
   * @throws BadInputException if there is neither
   */
  public Path weights() {
    return find(RepositoryLayout.WEIGHTS.toArray(String[]::new))
        .orElseThrow(() -> RepositoryLayout.noWeights(name, file -> find(file).isPresent()));
  }

  /** Returns the SHA-256 of {@link #weights}, in hexadecimal. */
  public String sha256() {
    Path weights = weights();
    String key = folder.relativize(weights).toString().replace('\\', '/');
    return hashes.computeIfAbsent(key, unused -> StoreFiles.sha256(weights));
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
