package dev.ductus.jobs;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import dev.ductus.detectors.style.Clustering;
import dev.ductus.detectors.style.counts.HabitMarks;
import dev.ductus.detectors.style.counts.Measurement;
import dev.ductus.detectors.style.geometry.Consensus;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Ordination;
import dev.ductus.detectors.style.geometry.Partition;
import dev.ductus.detectors.style.geometry.Tree;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** All that is known of some grouped texts. What is costly is worked out when first wanted. */
final class ClusterAnalysis {
  final List<Specimen> specimens;
  final Measurement measurement;
  final Tree dendrogram;
  final Partition partition;
  final Linkage linkage;
  final double strength;
  final Supplier<Clustering> clustering;
  final Supplier<Consensus> consensus;
  final Supplier<List<Ordination.Axis>> components;
  final Supplier<List<Ordination.Axis>> scaling;
  private final int[] groups;

  ClusterAnalysis(
      List<Specimen> specimens,
      Measurement measurement,
      Tree dendrogram,
      Partition partition,
      Linkage linkage,
      double strength,
      boolean typography) {
    this.specimens = specimens;
    this.measurement = measurement;
    this.dendrogram = dendrogram;
    this.partition = partition;
    this.linkage = linkage;
    this.strength = strength;
    clustering =
        Suppliers.memoize(
            () ->
                new Clustering(
                    HabitMarks.describe(
                        specimens.stream().map(text -> text.sample().document()).toList(),
                        partition.groups(),
                        typography),
                    partition.silhouette()));
    consensus =
        Suppliers.memoize(
            () ->
                new Consensus(
                    specimens.size(),
                    Iterables.transform(measurement.variants(), Supplier::get),
                    linkage));
    components =
        Suppliers.memoize(() -> Ordination.principalComponents(measurement.table().zScores()));
    scaling = Suppliers.memoize(() -> Ordination.classicalScaling(measurement.distances()));
    groups = new int[specimens.size()];
    for (int group = 0; group < partition.groups().size(); group++) {
      for (int member : partition.groups().get(group)) {
        groups[member] = group + 1;
      }
    }
  }

  List<String> labels() {
    return specimens.stream().map(Specimen::label).toList();
  }

  /** Returns the number of a text's group, from 1. */
  int group(int text) {
    return groups[text];
  }

  boolean hasConsensus() {
    return measurement.variants().size() > 1;
  }

  Tree consensusTree() {
    return consensus.get().tree(strength);
  }

  /** Returns the method in a sentence, less its stop. */
  String method() {
    return measurement.title() + " on " + measurement.features() + ", with " + linkageName();
  }

  String linkageName() {
    return (linkage == Linkage.WARD ? "Ward's" : Json.name(linkage)) + " linkage";
  }

  /** Returns Hubert and Arabie's adjusted Rand index of the groups and the known categories. */
  OptionalDouble agreement() {
    long categories = pairs(i -> specimens.get(i).category());
    long all = pairs(i -> "");
    if (categories == 0 || categories == all) {
      return OptionalDouble.empty();
    }
    long grouped = pairs(this::group);
    long both = pairs(i -> List.of(group(i), specimens.get(i).category()));
    double chance = (double) categories * grouped / all;
    return OptionalDouble.of((both - chance) / ((categories + grouped) / 2.0 - chance));
  }

  /** Counts the pairs of texts with a category that share a key. */
  private long pairs(IntFunction<Object> key) {
    return IntStream.range(0, specimens.size())
        .filter(i -> !specimens.get(i).category().isEmpty())
        .mapToObj(key)
        .collect(ImmutableMultiset.toImmutableMultiset())
        .entrySet()
        .stream()
        .mapToLong(shared -> shared.getCount() * (shared.getCount() - 1L) / 2)
        .sum();
  }
}
