package dev.ductus.neural.store;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Files computed from models' weights, in a folder for each hash of weights. Each has a checksum
 * beside it, since a damaged one would still run, and give wrong results.
 */
record DerivedFiles(Path root) {
  private static final Logger LOG = LoggerFactory.getLogger(DerivedFiles.class);
  private static final String ORIGIN = ".origin";

  Path obtain(ModelFiles model, String name, Consumer<Path> write) {
    checkArgument(name.matches("\\w[\\w.-]*"), "Not a plain file name: %s", name);
    Path file = root.resolve(model.sha256()).resolve(name);
    try {
      if (isSound(file)) {
        return file;
      }
      return StoreFiles.locked(
          file, () -> isSound(file) ? file : create(model.folder(), file, write));
    } catch (IOException e) {
      Cancellation.check();
      throw new UnavailableException(file + ": cannot be stored: " + StoreFiles.cause(e), e);
    }
  }

  List<Path> list() {
    try {
      List<Path> files = new ArrayList<>();
      for (Path folder : folders()) {
        MoreFiles.listFiles(folder).stream().filter(DerivedFiles::isVisible).forEach(files::add);
      }
      return files.stream().sorted().toList();
    } catch (IOException e) {
      throw new BadInputException(root + ": cannot be read: " + StoreFiles.cause(e), e);
    }
  }

  private List<Path> folders() throws IOException {
    return Files.isDirectory(root)
        ? MoreFiles.listFiles(root).stream().filter(Files::isDirectory).toList()
        : List.of();
  }

  /** Deletes what came of a folder's earlier weights, so that retraining does not fill the disk. */
  private void supersede(Path source, Path current) throws IOException {
    String origin = source.toAbsolutePath().normalize().toString();
    Files.writeString(current.resolve(ORIGIN), origin);
    for (Path other : folders()) {
      try {
        if (!other.equals(current) && Files.readString(other.resolve(ORIGIN)).equals(origin)) {
          StoreFiles.delete(other);
        }
      } catch (IOException e) {
        LOG.debug("Keeping {}, which may be in use", other, e);
      }
    }
  }

  private Path create(Path source, Path file, Consumer<Path> write) throws IOException {
    supersede(source, file.resolveSibling(""));
    Path partial = hidden(file, "partial");
    try {
      Files.deleteIfExists(partial);
      write.accept(partial);
      Files.write(hidden(file, "crc"), checksum(partial));
      return Files.move(partial, file, ATOMIC_MOVE);
    } catch (DuctusException | UncheckedIOException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e;
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static boolean isSound(Path file) throws IOException {
    Path recorded = hidden(file, "crc");
    return Files.isRegularFile(file)
        && Files.isRegularFile(recorded)
        && Arrays.equals(Files.readAllBytes(recorded), checksum(file));
  }

  private static byte[] checksum(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.crc32c()).asBytes();
  }

  private static boolean isVisible(Path file) {
    return !file.getFileName().toString().startsWith(".");
  }

  private static Path hidden(Path file, String suffix) {
    return file.resolveSibling("." + file.getFileName() + "." + suffix);
  }
}
