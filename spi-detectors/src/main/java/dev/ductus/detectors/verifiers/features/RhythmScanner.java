package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import com.google.common.math.IntMath;
import dev.ductus.detectors.verifiers.features.FeatureFamily.Sink;
import java.math.RoundingMode;

/**
 * Finds the habits that reach further than an n-gram does: the order of punctuation marks, the
 * lengths of clauses, sentences and neighbouring words, and how soon words come again.
 */
final class RhythmScanner {
  private static final String SENTENCE_ENDS = ".?!。？！";

  /** A word that was last used this many tokens ago counts as new. */
  static final int MEMORY = 256;

  private static final int LONGEST_WORD = 10;

  // Stored counts depend on these numbers.
  private static final int MARK = 1;
  private static final int TWO_MARKS = 2;
  private static final int THREE_MARKS = 3;
  private static final int CLAUSE = 4;
  private static final int SENTENCE = 5;
  private static final int WORD_LENGTHS = 6;
  private static final int REPEATED_TOKEN = 7;
  private static final int REPEATED_PAIR = 8;

  private final TokenizedText tokens;
  private final Sink sink;

  RhythmScanner(TokenizedText tokens, Sink sink) {
    this.tokens = tokens;
    this.sink = sink;
  }

  void scan() {
    punctuation();
    repeats();
    for (int i = 1; i < tokens.size; i++) {
      emit(i, WORD_LENGTHS, lengthClass(i - 1), lengthClass(i));
    }
  }

  private void punctuation() {
    int last = 0;
    int lastButOne = 0;
    int clause = 0;
    int sentence = 0;
    for (int i = 0; i < tokens.size; i++) {
      if (tokens.isWord(i)) {
        clause++;
        sentence++;
        continue;
      }
      int mark = tokens.symbols[i];
      emit(i, MARK, mark, 0);
      emit(i, TWO_MARKS, mark, last);
      emit(i, THREE_MARKS, mark, (lastButOne << TopicMaskAlphabet.BITS) | last);
      lastButOne = last;
      last = mark;
      emitLength(i, CLAUSE, mark, clause, 1.5);
      clause = 0;
      if (SENTENCE_ENDS.indexOf(tokens.text[tokens.starts[i]]) >= 0) {
        emitLength(i, SENTENCE, 0, sentence, 2);
        sentence = 0;
      }
    }
  }

  /** Counts a length in two bins that overlap by half, so that near lengths share one. */
  private void emitLength(int token, int kind, int mark, int words, double binsPerNat) {
    if (words > 0) {
      int halfBin = (int) (2 * binsPerNat * StrictMath.log(words));
      emit(token, kind, mark, halfBin);
      emit(token, kind, mark, halfBin + 1);
    }
  }

  private void repeats() {
    IntIntHashMap lastToken = new IntIntHashMap();
    IntIntHashMap lastPair = new IntIntHashMap();
    for (int i = 0; i < tokens.size; i++) {
      emit(i, REPEATED_TOKEN, tokenClass(i), octavesSince(lastToken, tokens.hashes[i], i));
      if (i > 0) {
        int pair = TokenizedText.extend(tokens.hashes[i - 1], tokens.hashes[i]);
        int masked = TopicMaskAlphabet.isMasked(tokens.symbols[i]) ? 1 : 0;
        emit(i, REPEATED_PAIR, masked, octavesSince(lastPair, pair, i) / 2);
      }
    }
  }

  /** Returns the binary logarithm of the distance to a key's last place, and notes its new one. */
  private static int octavesSince(IntIntHashMap places, int key, int place) {
    int distance = place - places.getOrDefault(key, place - MEMORY);
    places.put(key, place);
    return IntMath.log2(Math.min(distance, MEMORY), RoundingMode.FLOOR);
  }

  /** Tells apart marks, function words, topic words and names. */
  private int tokenClass(int token) {
    if (TopicMaskAlphabet.isMasked(tokens.symbols[token])) {
      return Character.isLowerCase(tokens.text[tokens.starts[token]]) ? 2 : 3;
    }
    return tokens.isWord(token) ? 1 : 0;
  }

  private int lengthClass(int token) {
    return tokens.isWord(token)
        ? Math.min(tokens.ends[token] - tokens.starts[token], LONGEST_WORD) / 2
        : -1;
  }

  private void emit(int token, int kind, int first, int second) {
    int key =
        TokenizedText.extend(TokenizedText.extend(TokenizedText.extend(0, kind), first), second);
    sink.accept(key, tokens.starts[token], tokens.ends[token]);
  }
}
