package dev.ductus;

import org.jspecify.annotations.Nullable;

/**
 * The caller's input, file, id or option cannot be used.
 *
 * <pre>{@code
 * kit.transformer("no-such-id"); // throws, and lists the installed ids
 * }</pre>
 */
public class BadInputException extends DuctusException {
  private static final long serialVersionUID = 1;

  /** Creates one with no underlying cause. */
  public BadInputException(String message) {
    super(message);
  }

  /** Creates one with its cause. */
  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
