package dev.ductus.neural.store;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The cache that Python's huggingface_hub keeps. It is only ever read. */
record HubCache(Path root) {

  private Path repository(String model) {
    return root.resolve("models--" + model.replace("/", "--"));
  }

  Path snapshot(String model, String revision) {
    return repository(model).resolve("snapshots").resolve(revision);
  }

  /**
   * Returns the snapshot of the main branch, if it holds a whole model.
   *
   * @param certain whether to insist on knowing how the model pools, which Python fetches only for
   *     sentence-transformers
   */
  Optional<Path> latest(String model, boolean certain) {
    try {
      String revision = Files.readString(repository(model).resolve("refs/main")).strip();
      Path folder = snapshot(model, revision);
      RepositoryLayout.gather(
          model,
          f -> Files.isRegularFile(folder.resolve(f)),
          f -> StoreFiles.json(folder.resolve(f)));
      boolean known =
          Files.exists(folder.resolve("modules.json"))
              || Files.exists(repository(model).resolve(".no_exist/" + revision + "/modules.json"));
      return known || !certain ? Optional.of(folder) : Optional.empty();
    } catch (IOException | BadInputException absentOrIncomplete) {
      return Optional.empty();
    }
  }

  /** Links a cached file to {@code target}, if there is one with the hash, when that is known. */
  boolean lend(String model, String revision, String file, String sha256, Path target) {
    Path cached = snapshot(model, revision).resolve(file);
    if (!Files.isRegularFile(cached)
        || !(sha256.isEmpty() || sha256.equals(StoreFiles.sha256(cached)))) {
      return false;
    }
    try {
      Files.createLink(target, cached.toRealPath());
      return true;
    } catch (IOException | UnsupportedOperationException onAnotherDisk) {
      return false;
    }
  }
}
