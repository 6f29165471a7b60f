package dev.ductus.transformers.en.synonyms;

import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Asks a masked language model which words fit some places in a sentence. Places that are far apart
 * share a pass, so a sentence takes a few passes however many words are asked about.
 */
final class ClozeScorer {
  /** The fewest tokens from one hidden word to the next. */
  private static final int APART = 7;

  /** A longer sentence is read in windows of this many tokens. */
  private static final int WINDOW = 64;

  /**
   * How well a word would replace another.
   *
   * @param loss how much less likely it is than the original, when that is hidden, in nats
   * @param hiddenRank how many of the model's pieces are likelier, when the original is hidden
   * @param visibleRank the same when the original is visible, which brings in its sense
   */
  record Fit(double loss, int hiddenRank, int visibleRank) {}

  /** The model's view of one place. */
  final class Gap {
    private final int original;
    private final float[] hidden;
    private final float[] visible;

    private Gap(int original, float[] hidden, float[] visible) {
      this.original = original;
      this.hidden = hidden;
      this.visible = visible;
    }

    /** Returns nothing for a word that is not one piece of the model's. */
    Optional<Fit> fit(String word) {
      int id = model.piece(word);
      return id < 0
          ? Optional.empty()
          : Optional.of(
              new Fit(hidden[original] - hidden[id], rank(hidden, id), rank(visible, id)));
    }
  }

  private final MaskedWords model;

  ClozeScorer(Operators kit, String name) {
    this.model = Model.load(kit, name).maskedWords(Precision.INT8);
  }

  boolean knows(String word) {
    return model.piece(word) >= 0;
  }

  /** Returns a gap for each of these tokens of the sentence that is one piece of the model's. */
  Map<Integer, Gap> read(TaggedSentence sentence, List<Integer> places) {
    StringBuilder text = new StringBuilder();
    Map<Integer, Integer> placeByEnd = new HashMap<>();
    for (int i = 0; i < sentence.size(); i++) {
      text.append(sentence.isAttached(i) ? "" : " ").append(sentence.token(i).text());
      if (places.contains(i) && knows(sentence.token(i).text())) {
        placeByEnd.put(text.length(), i);
      }
    }
    Map<Integer, Gap> gaps = new HashMap<>();
    for (Tokens window : model.tokenizer().encode(text.toString()).split(WINDOW)) {
      Sequence sequence = model.tokenizer().single(window);
      Map<Integer, Integer> placeAt = new HashMap<>();
      for (int i = 0; i < window.size(); i++) {
        Span span = window.span(i);
        Integer place = placeByEnd.get(span.end());
        if (place != null && span.length() >= sentence.token(place).text().length()) {
          placeAt.put(sequence.textStart() + i, place);
        }
      }
      if (!placeAt.isEmpty()) {
        int[] positions = placeAt.keySet().stream().mapToInt(i -> i).sorted().toArray();
        predict(sequence, positions).forEach((at, gap) -> gaps.put(placeAt.get(at), gap));
      }
    }
    return gaps;
  }

  private Map<Integer, Gap> predict(Sequence sequence, int[] positions) {
    List<Sequence> passes = new ArrayList<>(List.of(sequence.picking(positions)));
    // Dealing the places out in turn keeps each pass's as far apart as they can be.
    int count = 1;
    for (int i = 0, first = 0; i < positions.length; i++) {
      while (positions[i] - positions[first] >= APART) {
        first++;
      }
      count = Math.max(count, i - first + 1);
    }
    int hands = count;
    for (int hand = 0; hand < hands; hand++) {
      IntStream dealt = IntStream.iterate(hand, i -> i < positions.length, i -> i + hands);
      passes.add(model.mask(sequence, dealt.map(i -> positions[i]).toArray()));
    }
    List<float[][]> rows = model.predict(passes);
    int[] ids = sequence.ids();
    Map<Integer, Gap> gaps = new HashMap<>();
    for (int i = 0; i < positions.length; i++) {
      float[] hidden = rows.get(1 + i % hands)[i / hands];
      gaps.put(positions[i], new Gap(ids[positions[i]], hidden, rows.get(0)[i]));
    }
    return gaps;
  }

  private static int rank(float[] logs, int id) {
    int likelier = 0;
    for (float log : logs) {
      likelier += log > logs[id] ? 1 : 0;
    }
    return likelier;
  }
}
