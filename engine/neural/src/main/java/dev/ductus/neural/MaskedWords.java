package dev.ductus.neural;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.neural.graph.Architecture;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import java.util.Arrays;
import java.util.List;

/**
 * Says which pieces fit at chosen positions, by a model's masked-word head. The head is the largest
 * layer, and it runs at those positions only. It is thread-safe, and lasts until its model closes.
 *
 * <pre>{@code
 * Sequence text = words.tokenizer().single(tokens);
 * float[] logs = words.predict(List.of(words.mask(text, text.textStart() + 3))).get(0)[0];
 * }</pre>
 */
public final class MaskedWords {
  private final Tokenizer tokenizer;
  private final Network network;
  private final int mask;

  /** Prepares a model that has a masked-word head. */
  public MaskedWords(Model model, Precision precision) {
    Architecture architecture = model.architecture();
    this.tokenizer = model.tokenizer();
    this.mask =
        tokenizer.mask().orElseThrow(() -> new BadInputException(model.name() + ": has no mask"));
    this.network =
        model.network(
            ops -> architecture.predictWords(ops, ops.pick(architecture.last(ops))),
            Adapter.NONE,
            precision);
  }

  /** Returns the toolkit's one instance for a model, which is a name on the hub or a folder. */
  public static MaskedWords load(Operators kit, String model, Precision precision) {
    Model base = Model.load(kit, model);
    return kit.shared(
        MaskedWords.class, base.name() + " " + precision, () -> new MaskedWords(base, precision));
  }

  /** Returns the tokenizer. */
  public Tokenizer tokenizer() {
    return tokenizer;
  }

  /** Hides the tokens at these positions, and picks them. */
  public Sequence mask(Sequence sequence, int... positions) {
    Sequence masked = sequence.picking(positions);
    for (int position : positions) {
      masked = masked.with(position, mask);
    }
    return masked;
  }

  /**
   * Returns, for each picked position of each sequence, the natural logarithm of every id's
   * probability. A position need not be masked. Each takes four bytes an id, so ask for hundreds at
   * a time and not for millions.
   */
  public List<float[][]> predict(List<Sequence> sequences) {
    return network.rows(sequences).stream()
        .map(rows -> Arrays.stream(rows).map(Vectors::logSoftmax).toArray(float[][]::new))
        .toList();
  }
}
