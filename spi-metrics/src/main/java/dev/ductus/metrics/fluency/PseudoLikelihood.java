package dev.ductus.metrics.fluency;

import dev.ductus.Operators;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokens;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sum of each token's log probability when it is hidden. Every fifth token is hidden at once,
 * so a sentence takes five passes where the exact sum takes one a token.
 */
final class PseudoLikelihood {
  private static final int STRIDE = 5;
  private static final int WINDOW = 96;

  private final MaskedWords model;

  PseudoLikelihood(Operators kit, String name) {
    this.model = Model.load(kit, name).maskedWords(Precision.INT8);
  }

  double of(String text) {
    String plain = text.strip().replaceAll("\\s+", " ").replace('’', '\'').replaceAll("[“”]", "\"");
    double sum = 0;
    for (Tokens window : model.tokenizer().encode(plain).split(WINDOW)) {
      Sequence sequence = model.tokenizer().single(window);
      int start = sequence.textStart();
      int end = start + window.size();
      List<Sequence> passes =
          IntStream.range(start, Math.min(end, start + STRIDE))
              .mapToObj(first -> IntStream.iterate(first, i -> i < end, i -> i + STRIDE).toArray())
              .map(positions -> model.mask(sequence, positions))
              .toList();
      List<float[][]> rows = model.predict(passes);
      for (int i = 0; i < window.size(); i++) {
        sum += rows.get(i % STRIDE)[i / STRIDE][window.id(i)];
      }
    }
    return sum;
  }
}
