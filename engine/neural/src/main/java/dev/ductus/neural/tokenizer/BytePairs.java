package dev.ductus.neural.tokenizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.models.tokens.Tokens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The byte-level BPE of GPT-2 and RoBERTa. A word keeps the space before it. */
final class BytePairs implements SubwordModel {
  private static final List<String> CLITICS = List.of("'s", "'t", "'re", "'ve", "'m", "'ll", "'d");

  /** The printable character that stands for each byte in the vocabulary. */
  private static final String ALPHABET = alphabet();

  private enum Kind {
    SPACE,
    LETTER,
    NUMBER,
    OTHER
  }

  private record Pair(int left, int right) {}

  private record Merge(int rank, int id) {}

  private record Candidate(Merge merge, int position, Pair pair) implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      int byRank = Integer.compare(merge.rank(), other.merge.rank());
      return byRank != 0 ? byRank : Integer.compare(position, other.position);
    }
  }

  private final int[] byteIds = new int[256];
  private final Map<Pair, Merge> merges = new HashMap<>();
  private final boolean prefixSpace;
  private final boolean trimOffsets;

  BytePairs(Map<String, Integer> vocabulary, JsonNode rules, boolean prefixSpace, boolean trim) {
    this.prefixSpace = prefixSpace;
    this.trimOffsets = trim;
    for (int b = 0; b < byteIds.length; b++) {
      // Some vocabularies leave out bytes that UTF-8 never uses.
      byteIds[b] = vocabulary.getOrDefault(ALPHABET.substring(b, b + 1), -1);
    }
    for (JsonNode rule : rules) {
      String text =
          rule.isArray() ? rule.path(0).asText() + " " + rule.path(1).asText() : rule.asText();
      int space = Math.max(0, text.indexOf(' '));
      String left = text.substring(0, space);
      String right = text.substring(Math.min(text.length(), space + 1));
      merges.put(
          new Pair(
              SubwordTokenizer.marker(vocabulary, left),
              SubwordTokenizer.marker(vocabulary, right)),
          new Merge(merges.size(), SubwordTokenizer.marker(vocabulary, left + right)));
    }
  }

  private static String alphabet() {
    StringBuilder letters = new StringBuilder();
    char spare = 256;
    for (char b = 0; b < 256; b++) {
      boolean printable = (b > ' ' && b < 0x7F) || (b > 0xA0 && b != 0xAD);
      letters.append(printable ? b : spare++);
    }
    return letters.toString();
  }

  @Override
  public void encode(AlignedText given, Tokens.Builder out) {
    AlignedText text = given;
    if (prefixSpace && text.length() > 0 && text.at(0) != ' ') {
      text = new AlignedText(given.length() + 1);
      text.add(' ', given.start(0), given.start(0));
      text.append(given, 0, given.length());
    }
    for (int from = 0; from < text.length(); ) {
      int to = wordEnd(text, from);
      out.startWord();
      merge(text, from, to, out);
      from = to;
    }
  }

  /** GPT-2's pattern, scanned by hand so that it reads code points with their offsets. */
  private static int wordEnd(AlignedText text, int from) {
    if (text.at(from) == '\'') {
      String ahead = text.string(from, Math.min(text.length(), from + 3));
      for (String clitic : CLITICS) {
        if (ahead.startsWith(clitic)) {
          return from + clitic.length();
        }
      }
    }
    int to = text.at(from) == ' ' && from + 1 < text.length() ? from + 1 : from;
    Kind kind = kind(text.at(to));
    while (to < text.length() && kind(text.at(to)) == kind) {
      to++;
    }
    // A run of space leaves its last character to the word that follows.
    return kind == Kind.SPACE && to < text.length() && to - from > 1 ? to - 1 : to;
  }

  private static Kind kind(int point) {
    if (CharacterClasses.isLetter(point)) {
      return Kind.LETTER;
    }
    if (CharacterClasses.isSpace(point)) {
      return Kind.SPACE;
    }
    return CharacterClasses.isNumber(point) ? Kind.NUMBER : Kind.OTHER;
  }

  /** Merges over a linked list with a queue, so that a very long word is not quadratic. */
  private void merge(AlignedText text, int from, int to, Tokens.Builder out) {
    byte[] bytes = text.string(from, to).getBytes(UTF_8);
    int n = bytes.length;
    int[] ids = new int[n];
    int[] source = new int[n];
    for (int i = 0, point = from - 1; i < n; i++) {
      ids[i] = byteIds[bytes[i] & 0xFF];
      point += (bytes[i] & 0xC0) == 0x80 ? 0 : 1;
      source[i] = point;
    }
    int[] next = IntStream.rangeClosed(1, n).toArray();
    int[] previous = IntStream.range(-1, n).toArray();
    PriorityQueue<Candidate> queue = new PriorityQueue<>();
    for (int i = 0; i < n; i++) {
      offer(queue, ids, i, next[i]);
    }
    while (!queue.isEmpty()) {
      Candidate best = queue.remove();
      int left = best.position();
      int right = next[left];
      if (right < n && best.pair().equals(new Pair(ids[left], ids[right]))) {
        ids[left] = best.merge().id();
        ids[right] = -1;
        next[left] = next[right];
        previous[next[left]] = left;
        offer(queue, ids, previous[left], left);
        offer(queue, ids, left, next[left]);
      }
    }
    for (int i = 0; i < n; i = next[i]) {
      if (ids[i] >= 0) {
        emit(text, ids[i], source[i], source[next[i] - 1], out);
      }
    }
  }

  private void offer(PriorityQueue<Candidate> queue, int[] ids, int left, int right) {
    if (left >= 0 && right < ids.length) {
      Pair pair = new Pair(ids[left], ids[right]);
      Merge merge = merges.get(pair);
      if (merge != null) {
        queue.add(new Candidate(merge, left, pair));
      }
    }
  }

  private void emit(AlignedText text, int id, int first, int last, Tokens.Builder out) {
    int start = text.start(first);
    int end = text.end(last);
    if (trimOffsets) {
      for (int i = first; i <= last && text.at(i) == ' '; i++) {
        start = text.end(i);
      }
      for (int i = last; i >= first && text.at(i) == ' '; i--) {
        end = Math.max(start, text.start(i));
      }
    }
    out.add(id, start, end);
  }

  @Override
  public String spell(String piece) {
    byte[] bytes = new byte[piece.length()];
    for (int i = 0; i < bytes.length; i++) {
      int b = ALPHABET.indexOf(piece.charAt(i));
      if (b < 0) {
        return piece;
      }
      bytes[i] = (byte) b;
    }
    return new String(bytes, UTF_8);
  }
}
