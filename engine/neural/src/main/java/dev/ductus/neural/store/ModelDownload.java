package dev.ductus.neural.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.ductus.BadInputException;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One model's way into the store. Files gather in a hidden folder, which takes the model's name
 * only when all have been checked. A lock lets one thread of one process at it at a time.
 */
final class ModelDownload {
  private final HubClient hub;
  private final HubCache cache;
  private final String name;
  private final Path target;
  private final Path partial;
  private final Map<String, String> hashes = new LinkedHashMap<>();

  ModelDownload(HubClient hub, HubCache cache, String name, Path target) {
    this.hub = hub;
    this.cache = cache;
    this.name = name;
    this.target = target;
    this.partial = target.resolveSibling("." + target.getFileName() + ".partial");
  }

  /** Returns the SHA-256 of each of the model's files, once all are in place. */
  Map<String, String> run(@Nullable ModelManifest pin) {
    try {
      return StoreFiles.locked(
          target,
          () -> {
            Optional<ModelManifest> arrived =
                ModelManifest.read(target)
                    .map(own -> pin == null ? own : pin)
                    .filter(manifest -> manifest.firstFault(target).isEmpty());
            return arrived.isPresent() ? arrived.get().files() : get(pin);
          });
    } catch (IOException e) {
      Cancellation.check();
      throw new UnavailableException(
          "%s: cannot be stored in %s: %s".formatted(name, target, StoreFiles.cause(e)), e);
    }
  }

  private Map<String, String> get(@Nullable ModelManifest pin) throws IOException {
    if (Files.exists(target) && ModelManifest.read(target).isEmpty()) {
      throw new BadInputException(target + ": is not the expected model; move it out of the way");
    }
    Optional<ModelManifest> listing = pin != null ? Optional.of(pin) : hub.describe(name);
    String revision = listing.map(ModelManifest::revision).orElse("main");
    Path staging = partial.resolve(revision);
    try {
      if (pin != null) {
        pin.files().keySet().forEach(file -> obtain(file, listing, staging));
      } else {
        RepositoryLayout.gather(
            name,
            file -> obtain(file, listing, staging),
            file -> StoreFiles.json(staging.resolve(file)));
      }
      new ModelManifest(revision, hashes).write(staging);
    } catch (BadInputException | IOException e) {
      StoreFiles.delete(partial);
      throw e;
    } catch (UncheckedIOException e) {
      StoreFiles.delete(partial);
      throw e.getCause();
    }
    StoreFiles.delete(target);
    Files.move(staging, target, ATOMIC_MOVE);
    StoreFiles.delete(partial);
    return hashes;
  }

  /** Returns false only for a file that the model does not have. */
  private boolean obtain(String file, Optional<ModelManifest> listing, Path staging) {
    String expected = listing.isEmpty() ? "" : listing.get().files().get(file);
    if (expected == null) {
      return false;
    }
    String revision = staging.getFileName().toString();
    Path whole = staging.resolve(file);
    try {
      Files.createDirectories(whole.resolveSibling(""));
      if (!Files.exists(whole) && !cache.lend(name, revision, file, expected, whole)) {
        Path part = whole.resolveSibling(whole.getFileName() + ".part");
        if (!hub.download(name, revision, file, part)) {
          if (listing.isPresent()) {
            throw new UnavailableException(
                "%s: the hub does not serve %s at revision %s".formatted(name, file, revision));
          }
          return false;
        }
        Files.move(part, whole, ATOMIC_MOVE);
      }
      String hash = StoreFiles.sha256(whole);
      if (!expected.isEmpty() && !expected.equals(hash)) {
        StoreFiles.delete(partial);
        throw new UnavailableException(
            "%s: the download of %s was altered and is discarded: its SHA-256 is %s, not %s"
                .formatted(name, file, hash, expected));
      }
      // With no hash to go by, a cut file or a proxy's error page shows in its structure.
      if (file.endsWith(".safetensors")) {
        Safetensors.read(whole);
      } else if (file.endsWith(".json")) {
        StoreFiles.json(whole);
      }
      hashes.put(file, hash);
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
