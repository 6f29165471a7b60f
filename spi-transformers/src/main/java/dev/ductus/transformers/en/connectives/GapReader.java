package dev.ductus.transformers.en.connectives;

import dev.ductus.Operators;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Asks a masked language model which word would stand in a gap, if one did. */
final class GapReader {
  /** How many tokens are read before the first gap and after the last. */
  private static final int REACH = 20;

  private final MaskedWords model;

  GapReader(Operators kit, String name) {
    this.model = Model.load(kit, name).maskedWords(Precision.INT8);
  }

  /**
   * Returns the probability of any word in each gap, all from one pass.
   *
   * @param parts the text around the gaps, each but the first with its leading space if it has one
   */
  List<ToDoubleFunction<String>> read(List<String> parts) {
    StringBuilder text = new StringBuilder(parts.get(0));
    int[] gaps = new int[parts.size() - 1];
    for (int i = 0; i < gaps.length; i++) {
      gaps[i] = model.tokenizer().encode(text.toString()).size();
      text.append(" so").append(parts.get(i + 1));
    }
    Tokens all = model.tokenizer().encode(text.toString());
    int from = Math.max(0, gaps[0] - REACH);
    int to = Math.min(all.size(), gaps[gaps.length - 1] + REACH);
    Sequence sequence = model.tokenizer().single(all.slice(from, to));
    int[] positions = Arrays.stream(gaps).map(gap -> sequence.textStart() + gap - from).toArray();
    List<ToDoubleFunction<String>> answers = new ArrayList<>();
    for (float[] logs : model.predict(List.of(model.mask(sequence, positions))).get(0)) {
      answers.add(word -> model.piece(word) < 0 ? 0 : Math.exp(logs[model.piece(word)]));
    }
    return answers;
  }
}
