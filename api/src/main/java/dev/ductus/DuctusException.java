package dev.ductus;

import org.jspecify.annotations.Nullable;

/** A failure whose message names the cause, is fit to show, and holds none of the user's text. */
public class DuctusException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates one with no underlying cause. */
  public DuctusException(String message) {
    super(message);
  }

  /** Creates one with its cause. */
  public DuctusException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
