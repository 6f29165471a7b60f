package dev.ductus.training.transfer;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** BART's noise with the paper's settings: permuted sentences, masked spans and a stray mask. */
final class BartNoise {
  static final String MASK = "*";

  private static final double MEAN_SPAN = 3.5;
  private static final double MASKED_SHARE = 0.35;
  private static final Splitter SENTENCES = Splitter.onPattern("(?<=[.!?;]) ");

  private BartNoise() {}

  static String apply(String text, Random random) {
    List<String> sentences = new ArrayList<>(SENTENCES.splitToList(text));
    Collections.shuffle(sentences, random);
    List<String> words = Splitter.on(' ').splitToList(String.join(" ", sentences));
    boolean[] masked = masked(words.size(), random);
    List<String> noised = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (!masked[i]) {
        noised.add(words.get(i));
      } else if (i == 0 || !masked[i - 1]) {
        noised.add(MASK);
      }
    }
    noised.add(random.nextInt(noised.size() + 1), MASK);
    return String.join(" ", noised);
  }

  private static boolean[] masked(int words, Random random) {
    boolean[] masked = new boolean[words];
    for (int left = (int) Math.round(MASKED_SHARE * words); left > 0; ) {
      int start = random.nextInt(words);
      int end = start;
      for (int length = Math.min(left, poisson(random)); length > 0; length--) {
        end += end < words && !masked[end] ? 1 : 0;
      }
      Arrays.fill(masked, start, end, true);
      left -= end - start;
    }
    return masked;
  }

  private static int poisson(Random random) {
    int count = 0;
    for (double p = random.nextDouble(); p > Math.exp(-MEAN_SPAN); p *= random.nextDouble()) {
      count++;
    }
    return count;
  }
}
