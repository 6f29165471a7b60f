package dev.ductus.neural.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** File operations that the store's classes share. */
final class StoreFiles {
  static final ObjectMapper JSON = new ObjectMapper();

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
