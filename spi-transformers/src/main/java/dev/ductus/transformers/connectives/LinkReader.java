package dev.ductus.transformers.connectives;

import dev.ductus.Operators;
import dev.ductus.neural.MaskedWords;
import dev.ductus.neural.Precision;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokens;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Asks a masked language model which word would open a sentence, if one did. */
final class LinkReader {
  /** How many tokens are read on each side of the gap. */
  private static final int REACH = 20;

  private final MaskedWords model;

  LinkReader(Operators kit, String name) {
    this.model = MaskedWords.load(kit, name, Precision.INT8);
  }

  /** Returns each link's probability. The second sentence must start in lower case. */
  Map<Link, Double> read(String first, String second) {
    int gap = model.tokenizer().encode(first).size();
    Tokens all = model.tokenizer().encode(first + " So, " + second);
    int from = Math.max(0, gap - REACH);
    Sequence sequence =
        model.tokenizer().single(all.slice(from, Math.min(all.size(), gap + REACH)));
    float[] logs =
        model.predict(List.of(model.mask(sequence, sequence.textStart() + gap - from))).get(0)[0];
    Map<Link, Double> links = new EnumMap<>(Link.class);
    for (Link link : Link.values()) {
      links.put(
          link,
          link.signs.stream()
              .map(word -> model.tokenizer().encode(" " + word))
              .filter(pieces -> pieces.size() == 1)
              .mapToDouble(piece -> Math.exp(logs[piece.id(0)]))
              .sum());
    }
    return links;
  }
}
