package dev.ductus.detectors.style.geometry;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What holds across several measurements of the same texts: Eder's bootstrap consensus tree and
 * network. It keeps no matrix, so memory does not grow with their number.
 */
public final class Consensus {
  private static final int NEIGHBOURS = 3;

  /** Two texts, the earlier first, and how much their being neighbours weighs in all. */
  public record Link(int first, int second, int weight) {}

  private final int texts;
  private final Map<BitSet, Integer> clades = new LinkedHashMap<>();
  private final Map<List<Integer>, Integer> neighbours = new LinkedHashMap<>();
  private int trees;

  /** Takes in each measurement in turn. */
  public Consensus(int texts, Iterable<DistanceMatrix> measurements, Linkage linkage) {
    this.texts = texts;
    for (DistanceMatrix distances : measurements) {
      trees++;
      Dendrogram.of(distances, linkage)
          .clades()
          .forEach(clade -> clades.merge(clade, 1, Integer::sum));
      for (int text = 0; text < texts; text++) {
        int weight = NEIGHBOURS;
        for (int near : distances.nearest(text, NEIGHBOURS)) {
          neighbours.merge(
              List.of(Math.min(text, near), Math.max(text, near)), weight--, Integer::sum);
        }
      }
    }
  }

  /** Returns how many dendrograms were compared. */
  public int trees() {
    return trees;
  }

  /**
   * Returns the branches that are in more than half of the dendrograms, and at least this share.
   */
  public Tree tree(double strength) {
    Tree.Builder tree = new Tree.Builder(texts);
    clades.entrySet().stream()
        .filter(clade -> 2 * clade.getValue() > trees && support(clade) >= strength)
        .sorted(Comparator.comparingInt(clade -> clade.getKey().cardinality()))
        .forEach(clade -> tree.join(clade.getKey().stream().toArray(), support(clade)));
    tree.join(IntStream.range(0, texts).toArray(), 1);
    return tree.build();
  }

  /** Returns the links. In each measurement a text gives its nearest three 3, 2 and 1. */
  public List<Link> links() {
    return neighbours.entrySet().stream()
        .map(pair -> new Link(pair.getKey().get(0), pair.getKey().get(1), pair.getValue()))
        .toList();
  }

  private double support(Map.Entry<BitSet, Integer> clade) {
    return (double) clade.getValue() / trees;
  }
}
