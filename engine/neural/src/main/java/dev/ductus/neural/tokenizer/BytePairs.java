package dev.ductus.neural.tokenizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.ductus.models.tokens.Tokens;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;

/** The byte-level BPE of GPT-2, RoBERTa and Llama 3. A word keeps the space before it. */
final class BytePairs implements SubwordModel {
  /** The printable character that stands for each byte in the vocabulary. */
  private static final String ALPHABET = alphabet();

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
  private final Map<String, Integer> wholeWords;
  private final WordPattern words;
  private final boolean prefixSpace;
  private final boolean trimOffsets;

  BytePairs(Map<String, Integer> vocabulary, Set<String> markers, JsonNode json, JsonNode config) {
    JsonNode splitter = json.path("pre_tokenizer");
    boolean usual = splitter.findPath("add_prefix_space").asBoolean();
    this.words = WordPattern.read(splitter);
    this.prefixSpace = config.path("add_prefix_space").asBoolean(usual);
    this.trimOffsets = json.path("post_processor").findPath("trim_offsets").asBoolean();
    this.wholeWords =
        json.path("model").path("ignore_merges").asBoolean()
            ? Maps.filterKeys(vocabulary, piece -> !markers.contains(piece))
            : Map.of();
    if (prefixSpace && words != WordPattern.GPT2) {
      throw new UnsupportedOperationException("a space added before each split");
    }
    for (int b = 0; b < byteIds.length; b++) {
      // Some vocabularies leave out bytes that UTF-8 never uses.
      byteIds[b] = vocabulary.getOrDefault(ALPHABET.substring(b, b + 1), -1);
    }
    for (JsonNode rule : json.path("model").path("merges")) {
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
      int to = words.end(text, from);
      out.startWord();
      merge(text, from, to, out);
      from = to;
    }
  }

  /** Merges over a linked list with a queue, so that a very long word is not quadratic. */
  private void merge(AlignedText text, int from, int to, Tokens.Builder out) {
    byte[] bytes = text.string(from, to).getBytes(UTF_8);
    Integer whole = wholeWords.isEmpty() ? null : wholeWords.get(piece(bytes));
    if (whole != null) {
      emit(text, whole, from, to - 1, out);
      return;
    }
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

  private static String piece(byte[] bytes) {
    StringBuilder piece = new StringBuilder(bytes.length);
    for (byte b : bytes) {
      piece.append(ALPHABET.charAt(b & 0xFF));
    }
    return piece.toString();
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
    return new String(bytes(piece), UTF_8);
  }

  @Override
  public String join(List<String> pieces) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    pieces.forEach(piece -> bytes.writeBytes(bytes(piece)));
    return bytes.toString(UTF_8);
  }

  private static byte[] bytes(String piece) {
    byte[] bytes = new byte[piece.length()];
    for (int i = 0; i < bytes.length; i++) {
      int b = ALPHABET.indexOf(piece.charAt(i));
      if (b < 0) {
        return piece.getBytes(UTF_8);
      }
      bytes[i] = (byte) b;
    }
    return bytes;
  }
}
