package dev.ductus.models;

import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import java.util.List;

/**
 * Says which pieces fit at chosen positions.
 *
 * <pre>{@code
 * Sequence text = words.tokenizer().single(tokens);
 * float[] logs = words.predict(List.of(words.mask(text, text.textStart() + 3))).get(0)[0];
 * }</pre>
 */
public interface MaskedWords {
  Tokenizer tokenizer();

  /** Returns the id of a word that follows a space, or -1 if it is not one piece of the model's. */
  default int piece(String word) {
    Tokens pieces = tokenizer().encode(" " + word);
    return pieces.size() == 1 ? pieces.id(0) : -1;
  }

  /** Hides the tokens at these positions, and picks them. */
  default Sequence mask(Sequence sequence, int... positions) {
    Sequence masked = sequence.picking(positions);
    for (int position : positions) {
      masked = masked.with(position, tokenizer().mask().orElseThrow());
    }
    return masked;
  }

  /**
   * Returns, for each picked position of each sequence, the natural logarithm of every id's
   * probability. A position need not be masked. Each takes four bytes an id, so ask for hundreds at
   * a time and not for millions.
   */
  List<float[][]> predict(List<Sequence> sequences);
}
