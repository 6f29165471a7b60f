package dev.ductus.models;

import java.util.List;

/** Writes and scores targets for sources. */
public interface Generator {
  /**
   * A target.
   *
   * @param text its text, with {@code <unk>} for a character that the model lacks
   * @param logProbability the natural logarithm of its probability, its end included
   */
  record Output(String text, double logProbability) {
    @Override
    public String toString() {
      return "Output[" + text.length() + " characters, " + logProbability + "]";
    }
  }

  /**
   * Returns up to {@code beams} targets for each source, likeliest first; one beam is greedy
   * search. A target that has not ended by twice its source's tokens plus 16 is left out, and a
   * source that is too long for the model has none.
   */
  List<List<Output>> generate(List<String> sources, int beams);

  /**
   * Returns, for each source, the log probability of each of its targets, their ends included.
   *
   * @throws IllegalArgumentException if a source is longer than the model allows
   */
  List<double[]> score(List<String> sources, List<List<String>> targets);
}
