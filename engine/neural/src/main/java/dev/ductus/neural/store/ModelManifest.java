package dev.ductus.neural.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A revision of a model and its files' hashes.
 *
 * @param revision a commit, or a branch if the hub did not name one
 * @param files the SHA-256 of each file, which is empty where unknown
 */
record ModelManifest(String revision, Map<String, String> files) {
  static final String FILE = "ductus-manifest.json";
  private static final int VERSION = 1;

  /** Returns the default models by name. */
  static Map<String, ModelManifest> pins() {
    try {
      byte[] json = Resources.toByteArray(Resources.getResource(ModelManifest.class, "pins.json"));
      Map<String, ModelManifest> pins = new LinkedHashMap<>();
      StoreFiles.JSON
          .readTree(json)
          .properties()
          .forEach(e -> pins.put(e.getKey(), of(e.getValue())));
      return pins;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Optional<ModelManifest> read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    JsonNode json = StoreFiles.json(file);
    if (json.path("version").asInt() > VERSION) {
      throw new BadInputException(file + ": was written by a newer Ductus; upgrade to read it");
    }
    return Optional.of(of(json));
  }

  private static ModelManifest of(JsonNode json) {
    Map<String, String> files = new LinkedHashMap<>();
    json.path("files").properties().forEach(e -> files.put(e.getKey(), e.getValue().asText()));
    return new ModelManifest(json.path("revision").asText(), files);
  }

  void write(Path folder) throws IOException {
    ObjectNode json = StoreFiles.JSON.createObjectNode().put("version", VERSION);
    files.forEach(json.put("revision", revision).putObject("files")::put);
    Files.writeString(folder.resolve(FILE), json.toPrettyString() + "\n");
  }

  /** Returns the first file that the folder lacks, or holds in another version. */
  Optional<String> firstFault(Path folder) {
    return files.keySet().stream()
        .filter(
            file ->
                !Files.isRegularFile(folder.resolve(file))
                    || !StoreFiles.sha256(folder.resolve(file)).equals(files.get(file)))
        .findFirst();
  }
}
