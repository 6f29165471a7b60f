package dev.ductus.detectors.verifiers.methods;

import static dev.ductus.learning.VectorMath.addScaled;
import static dev.ductus.learning.VectorMath.dot;

import com.google.common.primitives.Ints;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureCounts;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.KernelSvm;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Unmasking (Koppel and Schler, 2004), on chunks drawn from each side's bag of words so that short
 * texts serve too (Bevendorff and others, 2019). An SVM learns to tell the two sides apart, loses
 * its best words, and learns again. Between texts of one writer its accuracy falls fast. The bags
 * hold function words, marks and word lengths, since in a short text the commonest words give away
 * its topic.
 */
public final class UnmaskingMethod implements VerificationMethod {
  private static final FeatureFamily FAMILY = FeatureFamily.HABITS;
  private static final int WORDS = 250;

  /** Larger chunks are told apart by the chance oddities of their bag, whoever wrote it. */
  private static final int CHUNKS_IN_A_BAG = 30;

  private static final int CHUNKS = 30;
  private static final int LONGEST_CHUNK = 1400;
  private static final int FOLDS = 3;
  private static final int ROUNDS = 4;
  private static final int REMOVED_EACH_WAY = 5;

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    return questioned -> {
      double[] curve = curve(known.pooled(), questioned, new SplittableRandom(reference.seed()));
      return new RawScore(
          ReferenceKind.ALONE,
          1 - Arrays.stream(curve).average().orElseThrow(),
          Math.log(Math.max(1, Math.min(known.pooled().words, questioned.words))));
    };
  }

  private static double[] curve(
      WritingSample known, WritingSample questioned, SplittableRandom random) {
    int[] words = commonest(known, questioned);
    // The two bags' chance oddities add up, as in one bag of their harmonic mean size.
    double bag = 2 / (1.0 / total(known) + 1.0 / total(questioned));
    int size = Ints.constrainToRange((int) (bag / CHUNKS_IN_A_BAG), 1, LONGEST_CHUNK);
    float[][] columns = new float[words.length][2 * CHUNKS];
    draw(known, words, size, columns, 0, random);
    draw(questioned, words, size, columns, CHUNKS, random);
    Arrays.stream(columns).forEach(UnmaskingMethod::standardise);
    List<float[]> left = List.of(columns);
    double[] curve = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      float[][] products = new float[2 * CHUNKS][2 * CHUNKS];
      for (float[] column : left) {
        for (int i = 0; i < products.length; i++) {
          addScaled(products[i], column[i] / left.size(), column);
        }
      }
      double[] weights = new double[2 * CHUNKS];
      curve[round] = crossValidate(products, weights);
      List<float[]> sorted =
          left.stream().sorted(Comparator.comparingDouble(c -> dot(c, weights))).toList();
      int removed = Math.min(REMOVED_EACH_WAY, sorted.size() / 2);
      left = sorted.subList(removed, sorted.size() - removed);
    }
    return curve;
  }

  /** Returns the accuracy, and adds every fold's weights to {@code weights}. */
  private static double crossValidate(float[][] products, double[] weights) {
    int right = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      int[] labels = new int[2 * CHUNKS];
      for (int i = 0; i < labels.length; i++) {
        labels[i] = i % FOLDS == fold ? 0 : i < CHUNKS ? 1 : -1;
      }
      KernelSvm svm = new KernelSvm(i -> products[i], labels, 1);
      for (int i = 0; i < labels.length; i++) {
        weights[i] += svm.weights[i];
        if (labels[i] == 0 && (dot(products[i], svm.weights) + svm.bias > 0) == (i < CHUNKS)) {
          right++;
        }
      }
    }
    return right / (2.0 * CHUNKS);
  }

  /** Returns the words with the highest mean rate over the two sides. */
  private static int[] commonest(WritingSample known, WritingSample questioned) {
    FeatureCounts first = known.counts(FAMILY);
    FeatureCounts second = questioned.counts(FAMILY);
    int[] keys = first.plus(second).keys;
    double[] rates =
        Arrays.stream(keys)
            .mapToDouble(
                key ->
                    first.get(key) / known.length(FAMILY)
                        + second.get(key) / questioned.length(FAMILY))
            .toArray();
    return IntStream.range(0, keys.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -rates[i]))
        .limit(WORDS)
        .mapToInt(i -> keys[i])
        .toArray();
  }

  private static void draw(
      WritingSample sample,
      int[] words,
      int size,
      float[][] columns,
      int first,
      SplittableRandom random) {
    // A word owns the positions below its bound. Halves keep a search from landing on a bound.
    double[] bounds = Arrays.stream(words).mapToDouble(sample.counts(FAMILY)::get).toArray();
    for (int i = 1; i < bounds.length; i++) {
      bounds[i] += bounds[i - 1];
    }
    int total = Math.max(1, total(sample));
    for (int i = 0; i < CHUNKS * size; i++) {
      int word = -1 - Arrays.binarySearch(bounds, random.nextInt(total) + 0.5);
      if (word < words.length) {
        columns[word][first + i / size]++;
      }
    }
  }

  private static int total(WritingSample sample) {
    return Arrays.stream(sample.counts(FAMILY).values).sum();
  }

  private static void standardise(float[] column) {
    double sum = 0;
    double squares = 0;
    for (float value : column) {
      sum += value;
      squares += value * value;
    }
    double mean = sum / column.length;
    double deviation = Math.sqrt(Math.max(1e-6, squares / column.length - mean * mean));
    for (int i = 0; i < column.length; i++) {
      column[i] = (float) ((column[i] - mean) / deviation);
    }
  }
}
