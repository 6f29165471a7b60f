package dev.ductus.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Words an I/O failure for a person. The JDK's own message is often just the path. */
public final class IoErrors {
  private IoErrors() {}

  /** Returns the cause, without the path. */
  public static String cause(IOException error) {
    if (error instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (error instanceof NotDirectoryException || error instanceof FileAlreadyExistsException) {
      return "a file stands where a folder is needed";
    }
    String reason = error instanceof FileSystemException e ? e.getReason() : error.getMessage();
    return Objects.requireNonNullElse(reason, error.getClass().getSimpleName());
  }
}
