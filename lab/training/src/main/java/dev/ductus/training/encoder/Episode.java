package dev.ductus.training.encoder;

import java.util.List;

/**
 * Windows that are encoded together, and what is known of them.
 *
 * @param windows the windows, to which pairs refer by position
 * @param pairs the pairs whose authorship is known; none if these are restyled sentences
 * @param source the data set, from 0
 * @param weight how much it counts in the loss
 * @param rivalry for restyled sentences, how much style must outweigh content, from 0 to 1
 */
record Episode(List<String> windows, List<Pair> pairs, int source, double weight, double rivalry) {
  record Pair(int first, int second, boolean same, double weight) {
    boolean touches(Pair other) {
      return first == other.first
          || first == other.second
          || second == other.first
          || second == other.second;
    }
  }
}
