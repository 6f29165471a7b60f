package dev.ductus.detectors.verifiers.methods;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.Document;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.spi.Cancellation;
import java.util.List;

/**
 * Compression by prediction by partial matching, of order 5 with escape method D (Teahan and
 * Harper, 2003; Halvani and others, 2017). The measure is the share of the questioned text's bits
 * that a compressor saves by having read the known texts first.
 */
public final class PpmMethod implements VerificationMethod {
  private static final int ORDER = 5;
  private static final double BITS_OF_A_NEW_CHARACTER = 8;

  // A context's total, and its number of different characters, are kept as two more "characters".
  private static final int TOTAL = Character.MAX_VALUE + 1;
  private static final int DIFFERENT = Character.MAX_VALUE + 2;

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    IntIntHashMap primed = new IntIntHashMap();
    compress(known.texts(), new IntIntHashMap(), primed);
    double knownLength = Math.log(Math.max(1, words(known)));
    return questioned -> {
      double alone =
          questioned.memo.get(
              PpmMethod.class,
              () -> compress(questioned.texts(), new IntIntHashMap(), new IntIntHashMap()));
      double after = compress(questioned.texts(), primed, new IntIntHashMap());
      // Lengths let the calibration allow for what any text of that size would save.
      return new RawScore(
          ReferenceKind.ALONE,
          1 - after / Math.max(1, alone),
          knownLength,
          Math.log(Math.max(1, questioned.words)));
    };
  }

  /** Returns the bits needed, given the counts in {@code fixed}. New ones go to {@code learnt}. */
  static double compress(List<Document> texts, IntIntHashMap fixed, IntIntHashMap learnt) {
    double nats = 0;
    int[] contexts = new int[ORDER + 1];
    for (Document document : texts) {
      char[] text = TokenizedText.of(document).text;
      for (int at = 0; at < text.length; at++) {
        if (at % 10_000 == 0) {
          Cancellation.check();
        }
        int longest = Math.min(ORDER, at);
        for (int order = 1; order <= longest; order++) {
          contexts[order] = TokenizedText.extend(contexts[order - 1], text[at - order]);
        }
        nats -= Math.log(code(text[at], contexts, longest, fixed, learnt));
      }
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
