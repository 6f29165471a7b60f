package dev.ductus.detectors.changes.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.hash.Hashing;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.LengthTails;
import dev.ductus.learning.LogisticTail;
import dev.ductus.learning.StandardizedLogistic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * A verdict that is learnt from the essays of one class, with no labels: each essay is given
 * paragraphs of another, and a regression learns to find them. The essays are dealt into folds, and
 * each is judged by the regression that learnt the other folds. It is immutable.
 */
public final class ClassModel {
  /** More than both of these adds time and no power. */
  private static final int ENOUGH_WORDS = 150_000;

  private static final int ENOUGH_ESSAYS = 40;

  private static final int FOLDS = 5;

  /** How many essays on a like topic go into a fold together. */
  private static final int CIRCLE = 6;

  /** About how many splices are learnt from, unless the class is small. */
  private static final int SPLICES = 1200;

  private static final List<Integer> PASSAGE_BLOCKS = List.of(1, 2, 2, 3);
  private static final int OTHER_RUNS = 12;
  private static final double PENALTY = 30;

  /** An essay with another's blocks in place of some of its own. */
  private record Splice(PassageScan scan, Optional<Run> passage) {}

  private final List<HabitDispersion> dispersions;
  private final ClassRarity rarity;
  private final Map<String, Integer> folds = new HashMap<>();
  private final List<PassageScorer> scorers = new ArrayList<>();
  private final LogisticTail honest;
  private final double[] spliced;
  private final int longest;

  /**
   * Learns from essays of two blocks or more, of which there must be two for each fold. Their order
   * does not matter.
   *
   * @param mixed the greatest share of them that may have several writers
   */
  public ClassModel(
      Collection<ProseBlocks> essays, List<HabitDispersion> dispersions, double mixed, long seed) {
    this.dispersions = dispersions;
    List<ProseBlocks> chosen = choose(essays);
    List<List<BlockReading>> readings =
        chosen.stream().map(essay -> BlockReading.of(opening(essay))).toList();
    rarity = new ClassRarity(readings);
    List<List<WeightedBlock>> weighted =
        readings.stream().map(essay -> rarity.weigh(essay, true)).toList();
    longest = weighted.stream().mapToInt(ClassModel::words).max().orElseThrow();
    ListMultimap<Integer, List<List<WeightedBlock>>> dealt = ArrayListMultimap.create();
    for (List<Integer> circle :
        TopicCircles.of(weighted, Math.min(CIRCLE, chosen.size() / FOLDS))) {
      int fold = dealt.size() % FOLDS;
      circle.forEach(essay -> folds.put(key(chosen.get(essay)), fold));
      dealt.put(fold, circle.stream().map(weighted::get).toList());
    }

    Random random = new Random(seed);
    int each = Math.min(12, Math.max(4, SPLICES / chosen.size()));
    List<List<Splice>> splices = new ArrayList<>();
    List<LabelledRows> rows = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      splices.add(splices(dealt.get(fold), each, random));
      rows.add(rows(splices.get(fold), random));
    }
    DoubleStream.Builder whole = DoubleStream.builder();
    DoubleStream.Builder changed = DoubleStream.builder();
    for (int fold = 0; fold < FOLDS; fold++) {
      PassageScorer scorer = fitWithout(fold, rows);
      scorers.add(scorer);
      for (Splice splice : splices.get(fold)) {
        DoubleStream.Builder kind = splice.passage().isPresent() ? changed : whole;
        scorer.score(splice.scan()).ifPresent(scores -> kind.add(scores.statistic()));
      }
    }
    spliced = changed.build().toArray();
    honest = LogisticTail.ofMixture(whole.build().toArray(), spliced, mixed);
  }

  /** Returns whether an essay can be learnt from: some run of it has enough words on both sides. */
  public static boolean canLearn(ProseBlocks essay) {
    return !PassageScan.runs(opening(essay).stream().mapToInt(ProsePieces::words).toArray())
        .isEmpty();
  }

  private static List<String> opening(ProseBlocks essay) {
    return essay.texts().subList(0, Math.min(PassageScan.MOST_BLOCKS, essay.texts().size()));
  }

  /** Returns the essays in the order of their hashes, until there are enough. */
  private static List<ProseBlocks> choose(Collection<ProseBlocks> essays) {
    Map<String, ProseBlocks> byKey = new TreeMap<>();
    essays.forEach(essay -> byKey.put(key(essay), essay));
    List<ProseBlocks> chosen = new ArrayList<>();
    int words = 0;
    for (ProseBlocks essay : byKey.values()) {
      if (words < ENOUGH_WORDS || chosen.size() < ENOUGH_ESSAYS) {
        chosen.add(essay);
        words += opening(essay).stream().mapToInt(ProsePieces::words).sum();
      }
    }
    return chosen;
  }

  /**
   * Returns each essay as it is, and so many times with a passage by another of these. Half of the
   * passages come from its own circle, or a folder of several assignments would teach only topic.
   */
  private List<Splice> splices(List<List<List<WeightedBlock>>> circles, int each, Random random) {
    List<List<WeightedBlock>> all = circles.stream().flatMap(List::stream).toList();
    List<Splice> splices = new ArrayList<>();
    for (List<List<WeightedBlock>> circle : circles) {
      for (List<WeightedBlock> host : circle) {
        splices.add(new Splice(new PassageScan(host, dispersions), Optional.empty()));
        for (int i = 0; i < each; i++) {
          List<List<WeightedBlock>> donors = new ArrayList<>(random.nextBoolean() ? circle : all);
          donors.remove(host);
          List<WeightedBlock> donor = donors.get(random.nextInt(donors.size()));
          splices.add(splice(host, donor, PASSAGE_BLOCKS.get(i % PASSAGE_BLOCKS.size()), random));
        }
      }
    }
    return splices;
  }

  /** Blocks are replaced and not added, or the length would give the answer away. */
  private Splice splice(
      List<WeightedBlock> host, List<WeightedBlock> donor, int blocks, Random random) {
    // In a long essay a passage has more blocks, since it is a share of the whole.
    int wanted = blocks * Math.max(1, host.size() / 8);
    int length = Math.min(wanted, Math.min(host.size(), donor.size()) - 1);
    int at = 1 + random.nextInt(host.size() - length);
    // An ending takes the place of an ending, and anything else comes from the body.
    int from =
        at + length == host.size()
            ? donor.size() - length
            : 1 + random.nextInt(Math.max(1, donor.size() - length - 1));
    List<WeightedBlock> mixed = new ArrayList<>(host);
    Run passage = new Run(at, at + length);
    Collections.copy(passage.of(mixed), donor.subList(from, from + length));
    return new Splice(new PassageScan(mixed, dispersions), Optional.of(passage));
  }

  private static LabelledRows rows(List<Splice> splices, Random random) {
    LabelledRows rows = new LabelledRows();
    for (Splice splice : splices) {
      for (Run run : splice.scan().runs()) {
        boolean passage = splice.passage().equals(Optional.of(run));
        if (passage || random.nextInt(splice.scan().runs().size()) < OTHER_RUNS) {
          rows.add(splice.scan().features(run), passage);
        }
      }
    }
    return rows;
  }

  private static PassageScorer fitWithout(int fold, List<LabelledRows> rows) {
    LabelledRows others = new LabelledRows();
    for (int other = 0; other < FOLDS; other++) {
      if (other != fold) {
        others.add(rows.get(other).features(), rows.get(other).labels());
      }
    }
    BoostedModel regression = StandardizedLogistic.fit(others, PENALTY);
    return new PassageScorer(regression, regression, regression);
  }

  /** Prepares to test an essay, which may be one of the class. */
  public PassageTrial trial(ProseBlocks essay) {
    String key = key(essay);
    return new PassageTrial(
        rarity.weigh(BlockReading.of(essay.texts()), folds.containsKey(key)),
        dispersions,
        scorers.get(folds.getOrDefault(key, 0)),
        new LengthTails(List.of(longest), List.of(honest)));
  }

  /** Returns how many essays were learnt from. */
  public int essays() {
    return folds.size();
  }

  /** Returns the words of the longest. */
  public int longest() {
    return longest;
  }

  /** Returns the share of the spliced passages that a false-alarm rate finds. */
  public double sensitivity(double falseAlarms) {
    return (double) Arrays.stream(spliced).filter(s -> honest.pValue(s) <= falseAlarms).count()
        / spliced.length;
  }

  private static int words(List<WeightedBlock> essay) {
    return essay.stream().mapToInt(WeightedBlock::words).sum();
  }

  private static String key(ProseBlocks essay) {
    return Hashing.sha256().hashString(String.join("\n", essay.texts()), UTF_8).toString();
  }
}
