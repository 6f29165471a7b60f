package dev.ductus.detectors.verifiers.methods;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Compression by prediction by partial matching, of order 5 with escape method D (Teahan and
 * Harper, 2003), measured by the compression-based cosine (Halvani and others, 2017). Topic words
 * are masked, or they would be most of what is saved. The cosine depends on the ratio of the two
 * lengths, so the longer side is cut into parts as long as the shorter.
 */
public final class PpmMethod implements VerificationMethod {
  private static final int ORDER = 5;
  private static final int MOST_PARTS = 20;
  private static final double BITS_OF_A_NEW_CHARACTER = 8;

  // A context's total, and its number of different characters, are kept as two more "characters".
  private static final int TOTAL = Character.MAX_VALUE + 1;
  private static final int DIFFERENT = Character.MAX_VALUE + 2;

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    String theirs = masked(known.tokenized());
    return questioned ->
        new RawScore(
            ReferenceKind.ALONE,
            meanCosine(theirs, masked(questioned.tokenized())),
            Math.log(Math.max(1, Math.min(known.pooled().words, questioned.words))));
  }

  private static String masked(List<TokenizedText> texts) {
    return texts.stream().map(TokenizedText::topicMasked).collect(Collectors.joining(" "));
  }

  private static double meanCosine(String known, String questioned) {
    String shorter = known.length() < questioned.length() ? known : questioned;
    String longer = known.length() < questioned.length() ? questioned : known;
    if (shorter.isEmpty()) {
      return 0;
    }
    IntIntHashMap primed = new IntIntHashMap();
    double first = compress(shorter, new IntIntHashMap(), primed);
    int parts = Math.min(MOST_PARTS, longer.length() / shorter.length());
    double sum = 0;
    for (int i = 0; i < parts; i++) {
      int start = i * (longer.length() / parts);
      String part = longer.substring(start, start + shorter.length());
      double alone = compress(part, new IntIntHashMap(), new IntIntHashMap());
      sum += (alone - compress(part, primed, new IntIntHashMap())) / Math.sqrt(first * alone);
    }
    return sum / parts;
  }

  /** Returns the bits needed, given the counts in {@code fixed}. New ones go to {@code learnt}. */
  static double compress(String text, IntIntHashMap fixed, IntIntHashMap learnt) {
    double nats = 0;
    int[] contexts = new int[ORDER + 1];
    for (int at = 0; at < text.length(); at++) {
      if (at % 10_000 == 0) {
        Cancellation.check();
      }
      int longest = Math.min(ORDER, at);
      for (int order = 1; order <= longest; order++) {
        contexts[order] = TokenizedText.extend(contexts[order - 1], text.charAt(at - order));
      }
      nats -= Math.log(code(text.charAt(at), contexts, longest, fixed, learnt));
    }
    return nats / Math.log(2);
  }

  /** Returns a character's probability, and counts it in the contexts that were tried. */
  private static double code(
      char next, int[] contexts, int longest, IntIntHashMap fixed, IntIntHashMap learnt) {
    double probability = 1;
    for (int order = longest; order >= 0; order--) {
      int context = ~contexts[order];
      int count = increment(TokenizedText.extend(context, next), fixed, learnt);
      int total = increment(TokenizedText.extend(context, TOTAL), fixed, learnt);
      if (count > 0) {
        return probability * (count - 0.5) / Math.max(count, total);
      }
      int different = increment(TokenizedText.extend(context, DIFFERENT), fixed, learnt);
      probability *= total == 0 ? 1 : Math.max(1, different) / (2.0 * total);
    }
    return probability / Math.pow(2, BITS_OF_A_NEW_CHARACTER);
  }

  /** Adds one to a count, and returns what it was. */
  private static int increment(int key, IntIntHashMap fixed, IntIntHashMap learnt) {
    return fixed.get(key) + learnt.addTo(key, 1) - 1;
  }

  @Override
  public int words(AuthorSamples known) {
    return known.wordsInTexts();
  }

  @Override
  public String profileNeeds() {
    return "samples of the texts";
  }
}
