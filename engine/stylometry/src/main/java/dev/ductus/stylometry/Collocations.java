package dev.ductus.stylometry;

import dev.ductus.Operators;
import dev.ductus.language.BundledResource;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Which words go together: a word-pair language model with no neural network. Only hashes and
 * rounded counts are stored, so it loads at once and holds no readable text.
 */
public final class Collocations {
  static final String FILE = "collocations.bin.gz";

  /** Counts are stored as a byte, in steps of about nine per cent. */
  private static final double STEPS_PER_NAT = 12;

  /** How many occurrences of a word it takes to trust its pairs as much as plain frequency. */
  private static final double PRIOR = 300;

  private static final double PAIR_WEIGHT = 0.8;

  private final int[] hashes;
  private final byte[] counts;
  private final double total;

  private Collocations() {
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new GZIPInputStream(BundledResource.open(Collocations.class, FILE))))) {
      total = in.readInt();
      hashes = new int[in.readInt()];
      ByteBuffer.wrap(in.readNBytes(hashes.length * Integer.BYTES)).asIntBuffer().get(hashes);
      counts = in.readNBytes(hashes.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the toolkit's one instance of the shipped model. */
  public static Collocations of(Operators kit) {
    return kit.shared(Collocations.class, FILE, Collocations::new);
  }

  /** Returns about how often a folded word, or two with a space between, stood in the corpus. */
  public double count(String words) {
    int index = Arrays.binarySearch(hashes, hash(words));
    return index < 0 ? 0 : Math.exp(Byte.toUnsignedInt(counts[index]) / STEPS_PER_NAT);
  }

  /** Returns how many times likelier than chance one folded word is to follow another, in nats. */
  public double affinity(String first, String second) {
    double alone = (count(second) + 1) / total;
    double firstCount = count(first);
    double trust = PAIR_WEIGHT * firstCount / (firstCount + PRIOR);
    double following = firstCount == 0 ? 0 : Math.min(1, count(first + " " + second) / firstCount);
    return Math.log(trust * following / alone + 1 - trust);
  }

  /** Returns how well a text's neighbouring words go together: the sum of their affinities. */
  public double cohesion(String text) {
    List<String> tokens = WordChoiceFeatures.tokens(text);
    double sum = 0;
    for (int i = 1; i < tokens.size(); i++) {
      sum += affinity(tokens.get(i - 1), tokens.get(i));
    }
    return sum;
  }

  /** Returns the mean log probability of a text's words and marks, in nats, or 0 if it has none. */
  public double logProbability(String text) {
    List<String> tokens = WordChoiceFeatures.tokens(text);
    return tokens.isEmpty() ? 0 : (cohesion(text) - rarity(text)) / tokens.size();
  }

  /** Returns how rare a text's words and marks are, each taken alone: a sum of nats. */
  public double rarity(String text) {
    return WordChoiceFeatures.tokens(text).stream()
        .mapToDouble(t -> Math.log(total / (count(t) + 1)))
        .sum();
  }

  static byte[] write(Map<String, Integer> counts, int total) throws IOException {
    SortedMap<Integer, Integer> byHash = new TreeMap<>();
    counts.forEach((words, count) -> byHash.merge(hash(words), count, Math::max));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
      out.writeInt(total);
      out.writeInt(byHash.size());
      for (int hash : byHash.keySet()) {
        out.writeInt(hash);
      }
      for (int count : byHash.values()) {
        out.writeByte((int) Math.min(255, Math.round(Math.log(count) * STEPS_PER_NAT)));
      }
    }
    return bytes.toByteArray();
  }

  /** FNV-1a. {@link String#hashCode} collides too often on short words. */
  private static int hash(String words) {
    int hash = 0x811C9DC5;
    for (int i = 0; i < words.length(); i++) {
      hash = (hash ^ words.charAt(i)) * 0x01000193;
    }
    return hash;
  }
}
