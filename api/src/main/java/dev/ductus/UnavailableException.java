package dev.ductus;

import org.jspecify.annotations.Nullable;

/**
 * A model, device, module or native library is not to be had. The message says how to get it.
 *
 * <pre>{@code
 * kit.analyzer(Locale.KOREAN); // throws, unless a plug-in provides one
 * }</pre>
 */
public class UnavailableException extends DuctusException {
  private static final long serialVersionUID = 1;

  /** Creates one with no underlying cause. */
  public UnavailableException(String message) {
    super(message);
  }

  /** Creates one with its cause. */
  public UnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
