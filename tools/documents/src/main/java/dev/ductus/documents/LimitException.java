package dev.ductus.documents;

import dev.ductus.BadInputException;

/** A file is past one of the reader's limits. */
public final class LimitException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final Limit limit;

  LimitException(String name, Limit limit, int value) {
    super("%s: %s, which is the '%s' limit".formatted(name, limit.breach(value), limit));
    this.limit = limit;
  }

  /** Returns the limit to raise if the file is sound. */
  public Limit limit() {
    return limit;
  }
}
