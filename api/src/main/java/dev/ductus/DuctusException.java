package dev.ductus;

import org.jspecify.annotations.Nullable;

/**
 * A failure whose message names the cause, is fit to show, and holds none of the user's text.
 *
 * <pre>{@code
 * try {
 *   return pipeline.apply(document);
 * } catch (DuctusException e) {
 *   log.warn(e.getMessage());
 *   throw e;
 * }
 * }</pre>
 */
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
