package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.models.tokens.Tokens;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** SentencePiece's scheme: a word takes the pieces whose probabilities have the highest product. */
final class Unigram implements SubwordModel {
  private static final char SPACE = '▁';
  private static final double UNKNOWN_PENALTY = 10;

  private final Map<String, Integer> ids = new HashMap<>();
  private final double[] scores;
  private final int unknown;
  private final int longest;
  private final boolean dropsSpaces;

  /**
   * Reads a model.
   *
   * @param markers pieces that no text may turn into
   * @param dropsSpaces whether white space only separates words, and is never a token itself
   */
  Unigram(JsonNode model, Set<String> markers, boolean dropsSpaces) {
    JsonNode vocabulary = model.path("vocab");
    this.unknown = model.path("unk_id").asInt(-1);
    if (unknown < 0 || unknown >= vocabulary.size() || model.path("byte_fallback").asBoolean()) {
      throw new UnsupportedOperationException("a Unigram model without an unknown piece");
    }
    this.scores = new double[vocabulary.size()];
    for (int id = 0; id < scores.length; id++) {
      String piece = vocabulary.path(id).path(0).asText();
      scores[id] = vocabulary.path(id).path(1).asDouble();
      if (id != unknown && !markers.contains(piece)) {
        ids.put(piece, id);
      }
    }
    scores[unknown] = Arrays.stream(scores).min().orElse(0) - UNKNOWN_PENALTY;
    this.longest = ids.keySet().stream().mapToInt(String::length).max().orElse(1);
    this.dropsSpaces = dropsSpaces;
  }

  @Override
  public void encode(AlignedText text, Tokens.Builder out) {
    for (int from = 0, to = 1; from < text.length(); from = to++) {
      boolean spaced = separates(text.at(from));
      while (to < text.length() && !separates(text.at(to))) {
        to++;
      }
      int first = spaced ? from + 1 : from;
      if (dropsSpaces && first == to && text.at(from) != SPACE) {
        continue;
      }
      int anchor = dropsSpaces && first < to ? first : from;
      AlignedText word = new AlignedText(to - first + 1);
      word.add(SPACE, text.start(anchor), text.end(anchor));
      out.startWord();
      split(word.append(text, first, to), out);
    }
  }

  private boolean separates(int point) {
    return point == ' ' || point == SPACE || (dropsSpaces && CharacterClasses.isSpace(point));
  }

  private void split(AlignedText word, Tokens.Builder out) {
    int length = word.length();
    double[] best = new double[length + 1];
    int[] starts = new int[length + 1];
    int[] pieces = new int[length + 1];
    Arrays.fill(best, 1, length + 1, Double.NEGATIVE_INFINITY);
    for (int from = 0; from < length; from++) {
      for (int to = from + 1; to <= Math.min(length, from + longest); to++) {
        int id = ids.getOrDefault(word.string(from, to), to == from + 1 ? unknown : -1);
        if (id >= 0 && best[from] + scores[id] > best[to]) {
          best[to] = best[from] + scores[id];
          starts[to] = from;
          pieces[to] = id;
        }
      }
    }
    int[] ends = new int[length + 1];
    for (int to = length; to > 0; to = starts[to]) {
      ends[starts[to]] = to;
    }
    for (int from = 0, to; from < length; from = to) {
      to = ends[from];
      while (pieces[to] == unknown && to < length && pieces[ends[to]] == unknown) {
        to = ends[to];
      }
      out.add(pieces[to], word.start(from), word.end(to - 1));
    }
  }

  @Override
  public String spell(String piece) {
    return piece.replace(SPACE, ' ');
  }
}
