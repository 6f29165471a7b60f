package dev.ductus.detectors.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.detectors.style.geometry.Dendrogram;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Partition;
import dev.ductus.detectors.style.geometry.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClusteringTest {
  /** Reads a text as an angle in degrees. */
  private static final Encoder ANGLE =
      text -> {
        double angle = Math.toRadians(Double.parseDouble(text.text()));
        return Embedding.of(new float[] {(float) Math.cos(angle), (float) Math.sin(angle)}, 1);
      };

  private static List<Document> angles(Integer... degrees) {
    return Stream.of(degrees).map(angle -> Document.of(angle.toString())).toList();
  }

  @Test
  void findsTheNumberOfGroups() {
    assertThat(Clustering.of(angles(0, 120, 240, 3, 123, 243, 126), ANGLE).groups())
        .map(Clustering.Group::members)
        .containsExactly(List.of(1, 4, 6), List.of(0, 3), List.of(2, 5));
  }

  @Test
  void measuresTheSilhouette() {
    // Each point is 0.5 from its partner, and on average 1.75 from the other two.
    assertThat(Clustering.of(angles(0, 60, 180, 240), ANGLE, 2).silhouette())
        .isCloseTo(1.25 / 1.75, within(1e-6));
  }

  @Test
  void equalTextsAreOneGroup() {
    assertThat(Clustering.of(angles(7, 7, 7, 7), ANGLE).groups()).hasSize(1);
    assertThatThrownBy(() -> Clustering.of(angles(1, 2), ANGLE, 3))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void theChainMergesAsTheGreedyDefinitionDoes() {
    Random random = new Random(5);
    double[][] points =
        Stream.generate(() -> random.doubles(3).toArray()).limit(25).toArray(double[][]::new);
    DistanceMatrix squares =
        DistanceMatrix.of(points.length, (i, j) -> scatter(points, List.of(i, j)));
    Tree tree = Dendrogram.of(squares, Linkage.WARD);
    List<List<Integer>> groups = new ArrayList<>();
    IntStream.range(0, points.length).forEach(i -> groups.add(List.of(i)));
    while (groups.size() > 1) {
      List<Integer> best = List.of();
      double least = Double.POSITIVE_INFINITY;
      for (List<Integer> a : groups) {
        for (List<Integer> b : groups.subList(0, groups.indexOf(a))) {
          List<Integer> both = Stream.concat(a.stream(), b.stream()).toList();
          double rise = scatter(points, both) - scatter(points, a) - scatter(points, b);
          best = rise < least ? both : best;
          least = Math.min(least, rise);
        }
      }
      groups.removeIf(best::containsAll);
      groups.add(best);
      assertThat(Partition.of(tree, squares, groups.size()).groups().stream().map(Set::copyOf))
          .containsExactlyInAnyOrderElementsOf(groups.stream().map(Set::copyOf).toList());
    }
  }

  private static double scatter(double[][] points, List<Integer> group) {
    double sum = 0;
    for (int axis : new int[] {0, 1, 2}) {
      double mean = group.stream().mapToDouble(i -> points[i][axis]).average().orElseThrow();
      sum += group.stream().mapToDouble(i -> Math.pow(points[i][axis] - mean, 2)).sum();
    }
    return sum;
  }
}
