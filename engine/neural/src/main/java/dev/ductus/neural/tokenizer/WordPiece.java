package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.models.tokens.Tokens;
import java.util.Map;

/** BERT's scheme: words end at space and punctuation, and take the longest piece that fits. */
final class WordPiece implements SubwordModel {
  private final Map<String, Integer> vocabulary;
  private final String continuation;
  private final int longestWord;
  private final int unknown;

  WordPiece(Map<String, Integer> vocabulary, JsonNode model) {
    this.vocabulary = vocabulary;
    this.continuation = model.path("continuing_subword_prefix").asText("##");
    this.longestWord = model.path("max_input_chars_per_word").asInt(100);
    this.unknown = SubwordTokenizer.marker(vocabulary, model.path("unk_token").asText("[UNK]"));
  }

  @Override
  public void encode(AlignedText text, Tokens.Builder out) {
    for (int from = 0, to = 1; from < text.length(); from = to++) {
      if (!CharacterClasses.isSpace(text.at(from))) {
        while (inWord(text.at(from)) && to < text.length() && inWord(text.at(to))) {
          to++;
        }
        out.startWord();
        int before = out.size();
        if (to - from > longestWord || !split(text, from, to, out)) {
          out.truncate(before);
          out.add(unknown, text.start(from), text.end(to - 1));
        }
      }
    }
  }

  private static boolean inWord(int point) {
    return !CharacterClasses.isSpace(point) && !CharacterClasses.isPunctuation(point);
  }

  private boolean split(AlignedText text, int from, int to, Tokens.Builder out) {
    int start = from;
    int end = to;
    while (start < end) {
      String piece = text.string(start, end);
      Integer id = vocabulary.get(start == from ? piece : continuation + piece);
      if (id == null) {
        end--;
      } else {
        out.add(id, text.start(start), text.end(end - 1));
        start = end;
        end = to;
      }
    }
    return start == to;
  }

  @Override
  public String spell(String piece) {
    return piece.startsWith(continuation) ? piece.substring(continuation.length()) : " " + piece;
  }
}
