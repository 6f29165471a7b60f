package dev.ductus.neural;

import dev.ductus.models.tokens.Sequence;

/** What the rows of a network's output stand for. */
enum Rows {
  TOKENS,
  SEQUENCES,
  PICKS;

  int count(Sequence sequence) {
    return switch (this) {
      case TOKENS -> sequence.length();
      case SEQUENCES -> 1;
      case PICKS -> sequence.picks().length;
    };
  }
}
