package dev.ductus.detectors.style;

import static dev.ductus.learning.VectorMath.dot;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.HabitContrast;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Texts grouped by style, with Ward's agglomerative method on their unit vectors. A group is a way
 * of writing, not an author: several people may share one, and one person may have several.
 *
 * @param groups the groups, largest first
 * @param silhouette the mean silhouette by cosine distance, from -1 to 1; 0 for a single group
 */
public record Clustering(List<Group> groups, double silhouette) {
  private static final int MOST_GROUPS_TRIED = 50;
  private static final int MOST_MARKS = 6;

  /** About p = 0.003, so that of some 400 habits about one passes by chance. */
  private static final double LEAST_STRENGTH = 3;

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
   * @throws BadInputException if there are no texts
   */
  public static Clustering of(List<Document> texts, Encoder encoder) {
    return of(texts, encoder.encodeAll(texts));
  }

  /** Groups texts as {@link #of(List, Encoder)} does, by a vector for each that is at hand. */
  public static Clustering of(List<Document> texts, List<Embedding> vectors) {
    double[][] points = points(texts, vectors, 1);
    Dendrogram tree = new Dendrogram(points);
    List<List<Integer>> best = members(tree.cut(1));
    double bestSilhouette = 0;
    for (int count = 2; count <= Math.min(MOST_GROUPS_TRIED, texts.size() - 1); count++) {
      List<List<Integer>> members = members(tree.cut(count));
      double silhouette = silhouette(points, members);
      if (silhouette > bestSilhouette) {
        best = members;
        bestSilhouette = silhouette;
      }
    }
    return new Clustering(describe(texts, best), bestSilhouette);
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
    double[][] points = points(texts, vectors, count);
    List<List<Integer>> members = members(new Dendrogram(points).cut(count));
    return new Clustering(describe(texts, members), silhouette(points, members));
  }

  private static double[][] points(List<Document> texts, List<Embedding> vectors, int count) {
    if (vectors.size() != texts.size()) {
      throw new IllegalArgumentException(
          vectors.size() + " vectors for " + texts.size() + " texts");
    }
    if (count < 1 || count > texts.size()) {
      throw new BadInputException("Cannot make " + count + " groups of " + texts.size() + " texts");
    }
    return vectors.stream().map(Clustering::unit).toArray(double[][]::new);
  }

  private static double[] unit(Embedding embedding) {
    float[] vector = embedding.vector();
    double[] point = IntStream.range(0, vector.length).mapToDouble(i -> vector[i]).toArray();
    double length = Math.sqrt(dot(point, point));
    return length == 0 ? point : Arrays.stream(point).map(value -> value / length).toArray();
  }

  private static List<List<Integer>> members(int[] labels) {
    Map<Integer, List<Integer>> byLabel = new LinkedHashMap<>();
    for (int i = 0; i < labels.length; i++) {
      byLabel.computeIfAbsent(labels[i], label -> new ArrayList<>()).add(i);
    }
    return byLabel.values().stream().sorted(Comparator.comparing(list -> -list.size())).toList();
  }

  /** A mean cosine to a group is a dot product with its sum, so no pair is visited. */
  private static double silhouette(double[][] points, List<List<Integer>> groups) {
    double[][] sums = new double[groups.size()][points[0].length];
    for (int g = 0; g < groups.size(); g++) {
      double[] sum = sums[g];
      groups.get(g).forEach(member -> Arrays.setAll(sum, i -> sum[i] + points[member][i]));
    }
    double total = 0;
    for (int g = 0; g < groups.size() && groups.size() > 1 && groups.get(g).size() > 1; g++) {
      for (int member : groups.get(g)) {
        double[] point = points[member];
        double own = 1 - (dot(point, sums[g]) - dot(point, point)) / (groups.get(g).size() - 1);
        double next = Double.POSITIVE_INFINITY;
        for (int h = 0; h < groups.size(); h++) {
          next = h == g ? next : Math.min(next, 1 - dot(point, sums[h]) / groups.get(h).size());
        }
        total += Math.max(own, next) < 1e-9 ? 0 : (next - own) / Math.max(own, next);
      }
    }
    return total / points.length;
  }

  private static List<Group> describe(List<Document> texts, List<List<Integer>> groups) {
    List<Habits> habits = texts.stream().map(text -> Habits.of(text.text())).toList();
    List<Group> described = new ArrayList<>();
    for (List<Integer> members : groups) {
      Set<Integer> inside = new HashSet<>(members);
      List<Habits> here = members.stream().map(habits::get).toList();
      List<Habits> elsewhere =
          IntStream.range(0, texts.size())
              .filter(i -> !inside.contains(i))
              .mapToObj(habits::get)
              .toList();
      described.add(new Group(members, marks(here, elsewhere)));
    }
    return described;
  }

  private static List<Mark> marks(List<Habits> here, List<Habits> elsewhere) {
    return HabitContrast.between(here, elsewhere).stream()
        .filter(contrast -> Math.abs(contrast.strength()) >= LEAST_STRENGTH)
        .filter(Clustering::isPlainToSee)
        .limit(MOST_MARKS)
        .map(
            c ->
                new Mark(
                    c.habit().id(),
                    c.habit().name(),
                    use(c.here()),
                    use(c.elsewhere()),
                    c.strength()))
        .toList();
  }

  private static Use use(HabitContrast.Use use) {
    return new Use(use.perThousandWords(), use.share());
  }

  /** In much text a tiny difference is significant, and one long text can skew a group's rate. */
  private static boolean isPlainToSee(HabitContrast contrast) {
    HabitContrast.Use more = contrast.strength() > 0 ? contrast.here() : contrast.elsewhere();
    HabitContrast.Use less = contrast.strength() > 0 ? contrast.elsewhere() : contrast.here();
    double factor = contrast.habit().group() == Habit.Group.SHAPE ? 2 : 1.5;
    return more.perThousandWords() >= factor * less.perThousandWords()
        && more.share() >= Math.max(0.2, less.share());
  }
}
