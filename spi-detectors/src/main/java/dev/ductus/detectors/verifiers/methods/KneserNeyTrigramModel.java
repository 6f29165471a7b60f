package dev.ductus.detectors.verifiers.methods;

import static dev.ductus.detectors.verifiers.features.TopicMaskAlphabet.FIRST_TRIGRAM;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.detectors.verifiers.features.FeatureCounts;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.TopicMaskAlphabet;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.Arrays;

/** A trigram model of {@link TopicMaskAlphabet}, with interpolated Kneser-Ney smoothing. */
final class KneserNeyTrigramModel {
  private static final double DISCOUNT = 0.75;
  private static final int ALPHABET = 1 << TopicMaskAlphabet.BITS;

  // Keys of different orders cannot clash. Below the top order, a count is of different contexts.
  private final IntIntHashMap counts = new IntIntHashMap();
  private final IntIntHashMap totals = new IntIntHashMap();
  private final IntIntHashMap followers = new IntIntHashMap();

  KneserNeyTrigramModel(FeatureCounts trigrams) {
    for (int i = 0; i < trigrams.size(); i++) {
      int bigram = trigrams.keys[i] % FIRST_TRIGRAM;
      if (add(trigrams.keys[i], trigrams.values[i]) && add(bigram, 1)) {
        add(bigram % ALPHABET, 1);
      }
    }
  }

  /** Returns whether the n-gram is new. */
  private boolean add(int ngram, int count) {
    boolean fresh = counts.addTo(ngram, count) == count;
    totals.addTo(ngram >>> TopicMaskAlphabet.BITS, count);
    followers.addTo(ngram >>> TopicMaskAlphabet.BITS, fresh ? 1 : 0);
    return fresh;
  }

  static FeatureCounts trigrams(WritingSample sample) {
    FeatureCounts all = sample.counts(FeatureFamily.GRAMMAR);
    int found = Arrays.binarySearch(all.keys, FIRST_TRIGRAM);
    int first = found < 0 ? -1 - found : found;
    return new FeatureCounts(
        Arrays.copyOfRange(all.keys, first, all.size()),
        Arrays.copyOfRange(all.values, first, all.size()));
  }

  /** Returns the natural logarithm of the trigrams' likelihood. */
  double logLikelihood(FeatureCounts trigrams) {
    double sum = 0;
    for (int i = 0; i < trigrams.size(); i++) {
      int key = trigrams.keys[i];
      double unigram = interpolate(key % ALPHABET, 1.0 / ALPHABET);
      double bigram = interpolate(key % FIRST_TRIGRAM, unigram);
      sum += trigrams.values[i] * Math.log(interpolate(key, bigram));
    }
    return sum;
  }

  private double interpolate(int ngram, double lower) {
    int context = ngram >>> TopicMaskAlphabet.BITS;
    int total = totals.get(context);
    if (total == 0) {
      return lower;
    }
    return (Math.max(0, counts.get(ngram) - DISCOUNT) + DISCOUNT * followers.get(context) * lower)
        / total;
  }
}
