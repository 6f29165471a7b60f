package dev.ductus.detectors.style;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.detectors.style.counts.HabitMarks;
import dev.ductus.detectors.style.geometry.Dendrogram;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Partition;
import dev.ductus.detectors.style.geometry.Tree;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Texts grouped by style, with Ward's agglomerative method on their unit vectors. A group is a way
 * of writing, not an author: several people may share one, and one person may have several.
 *
 * @param groups the groups, largest first
 * @param silhouette the mean silhouette, from -1 to 1; 0 for a single group
 */
public record Clustering(List<Group> groups, double silhouette) {
  /** Copies the groups. */
  public Clustering {
    groups = List.copyOf(groups);
  }

  /**
   * Texts in one style.
   *
   * @param members their positions in the input, ascending
   * @param marks the habits that set them apart from the other texts, strongest first; maybe none
   */
  public record Group(List<Integer> members, List<Mark> marks) {
    /** Copies both lists. */
    public Group {
      members = List.copyOf(members);
      marks = List.copyOf(marks);
    }
  }

  /**
   * A habit that sets a group apart. It describes the group, and is no test of authorship.
   *
   * @param id a stable name for the habit
   * @param habit its name, for a person
   * @param here its use in the group
   * @param elsewhere its use in the other texts
   * @param strength reads like a z-score; positive if the habit is commoner in the group
   */
  public record Mark(String id, String habit, Use here, Use elsewhere, double strength) {}

  /**
   * How much some texts use a habit.
   *
   * @param perThousandWords its occurrences in a thousand words
   * @param share the share of the texts that show it at least once, from 0 to 1
   */
  public record Use(double perThousandWords, double share) {}

  /**
   * Groups texts into the number of groups, up to 50, with the best silhouette. Fewer than three
   * texts, or texts with one vector, make one group.
   *
   * @throws BadInputException if there are no texts, or more than 20,000
   */
  public static Clustering of(List<Document> texts, Encoder encoder) {
    return of(texts, encoder.encodeAll(texts));
  }

  /** Groups texts as {@link #of(List, Encoder)} does, by a vector for each that is at hand. */
  public static Clustering of(List<Document> texts, List<Embedding> vectors) {
    return of(texts, vectors, Partition::best);
  }

  /**
   * Groups texts into exactly {@code count} groups.
   *
   * @throws BadInputException unless that is from 1 to the number of texts
   */
  public static Clustering of(List<Document> texts, Encoder encoder, int count) {
    return of(texts, encoder.encodeAll(texts), count);
  }

  /** Groups texts as {@link #of(List, Encoder, int)} does, by a vector for each that is at hand. */
  public static Clustering of(List<Document> texts, List<Embedding> vectors, int count) {
    return of(texts, vectors, (tree, distances) -> Partition.of(tree, distances, count));
  }

  private static Clustering of(
      List<Document> texts,
      List<Embedding> vectors,
      BiFunction<Tree, DistanceMatrix, Partition> cut) {
    if (vectors.size() != texts.size()) {
      throw new IllegalArgumentException(
          vectors.size() + " vectors for " + texts.size() + " texts");
    }
    Partition.checkCount(1, texts.size());
    DistanceMatrix distances = DistanceMatrix.cosine(vectors);
    Partition partition = cut.apply(Dendrogram.of(distances, Linkage.WARD), distances);
    return new Clustering(
        HabitMarks.describe(texts, partition.groups(), true), partition.silhouette());
  }
}
