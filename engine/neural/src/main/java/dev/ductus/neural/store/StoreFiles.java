package dev.ductus.neural.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.ductus.BadInputException;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** File operations that the store's classes share. */
final class StoreFiles {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private StoreFiles() {}

  static String sha256(Path file) {
    try {
      return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + cause(e), e);
    }
  }

  static JsonNode json(Path file) {
    try {
      JsonNode node = JSON.readTree(Files.readAllBytes(file));
      if (!node.isContainerNode()) {
        throw new BadInputException(file + ": holds no JSON object");
      }
      return node;
    } catch (JsonProcessingException e) {
      throw new BadInputException(file + ": is not valid JSON; it may be truncated", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + cause(e), e);
    }
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  interface Work<T> {
    T run() throws IOException;
  }

  /** Lets one thread of one process at a time work on {@code target}. */
  static <T> T locked(Path target, Work<T> work) throws IOException {
    Path lock = target.resolveSibling("." + target.getFileName() + ".lock");
    Files.createDirectories(lock.resolveSibling(""));
    // Closing any channel of a file drops the process's lock on it, so threads take turns first.
    Path key = lock.resolveSibling("").toRealPath().resolve(lock.getFileName());
    while (!HELD.add(key)) {
      pause(100);
    }
    try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
      while (!tryLock(channel)) {
        pause(100);
      }
      return work.run();
    } finally {
      HELD.remove(key);
    }
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldUnderAnotherClassLoader) {
      return false;
    }
  }

  static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Cancellation.check();
  }

  /** The JDK's own message is often just a path or a host. */
  static String cause(IOException error) {
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (error instanceof FileAlreadyExistsException) {
      return "a file stands where a folder is needed";
    }
    String reason = error instanceof FileSystemException e ? e.getReason() : error.getMessage();
    return Objects.requireNonNullElse(reason, error.getClass().getSimpleName());
  }
}
