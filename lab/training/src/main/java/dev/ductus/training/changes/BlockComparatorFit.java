package dev.ductus.training.changes;

import dev.ductus.BadInputException;
import dev.ductus.detectors.changes.model.BlockComparator;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.HabitDispersion;
import dev.ductus.detectors.changes.model.IdfTable;
import dev.ductus.detectors.changes.model.ProseBlock;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.evaluation.changes.DocumentSplicer.Kind;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.StandardizedLogistic;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;

/** Learns which differences between two blocks of prose come of the writer, and not the topic. */
final class BlockComparatorFit {
  private static final List<Integer> LENGTHS = List.of(200, 350, 500, 800, 1500);
  private static final Map<Kind, Integer> MIX =
      Map.of(Kind.SINGLE, 200, Kind.TWO_TOPICS, 800, Kind.TWO_AUTHORS, 500, Kind.TWO_PEERS, 500);
  private static final int FEWEST_WORDS = 40;
  private static final double RIDGE = 10;

  /** The log likelihood by which a habit must tell writers apart, to count at all. */
  private static final double SUPPORT = 4;

  private record Pair(ProseBlock a, ProseBlock b, boolean apart) {}

  private BlockComparatorFit() {}

  static BlockComparator fit(
      SpliceCorpus essays, List<TrainingDocument> forums, IdfTable rarity, long seed) {
    Random random = new Random(seed);
    List<Pair> pairs = new ArrayList<>();
    for (int words : LENGTHS) {
      for (Kind kind : Kind.values()) {
        for (LabelledDocument document : essays.documents(kind, words, MIX.getOrDefault(kind, 0))) {
          add(pairs, essays, document, random);
        }
      }
    }
    long apart = pairs.stream().filter(Pair::apart).count();
    if (Math.min(apart, pairs.size() - apart) < 10) {
      throw new BadInputException(
          "The prose needs several authors, with texts of 200 words or more");
    }
    // Older prose has no curly quotes or emoji, so forum comments say how those are dispersed.
    List<Pair> all = new ArrayList<>(pairs);
    for (TrainingDocument example : forums) {
      if (example.unit() == Granularity.PARAGRAPH && example.topic() != TopicPrior.VARIED) {
        addRuns(all, essays, example);
      }
    }
    List<HabitDispersion> dispersions = Habits.all().stream().map(h -> dispersion(h, all)).toList();
    LabelledRows whole = new LabelledRows();
    LabelledRows style = new LabelledRows();
    for (Pair pair : pairs) {
      float[] features = BlockComparator.features(pair.a(), pair.b(), rarity, dispersions);
      whole.add(features, pair.apart());
      style.add(BlockComparator.ofStyle(features), pair.apart());
    }
    float prior = (float) Math.log((double) apart / (pairs.size() - apart));
    return new BlockComparator(rarity, dispersions, ratio(whole, prior), ratio(style, prior));
  }

  private static BoostedModel ratio(LabelledRows rows, float prior) {
    BoostedModel odds = StandardizedLogistic.fit(rows, RIDGE);
    return new BoostedModel(odds.bias() - prior, odds.weights(), odds.trees());
  }

  private static void add(
      List<Pair> pairs, SpliceCorpus essays, LabelledDocument document, Random random) {
    List<String> units = document.units();
    int joint = document.joints().isEmpty() ? units.size() / 2 : document.joints().get(0);
    List<UnitFeatures> before = essays.pieces(units.subList(0, joint));
    // A scan compares unequal blocks too, and their lengths must not give the answer away.
    int skipped = before.isEmpty() || random.nextBoolean() ? 0 : random.nextInt(before.size());
    add(
        pairs,
        before.subList(skipped, before.size()),
        essays.pieces(units.subList(joint, units.size())),
        document.changes().contains(true));
  }

  private static void addRuns(List<Pair> pairs, SpliceCorpus essays, TrainingDocument example) {
    List<String> previous = List.of();
    for (int start = 0, end = 1; end <= example.units().size(); end++) {
      if (end == example.units().size() || example.changes().get(end - 1)) {
        List<String> run = example.units().subList(start, end);
        int half = run.size() / 2;
        add(pairs, essays.pieces(previous), essays.pieces(run), true);
        add(
            pairs,
            essays.pieces(run.subList(0, half)),
            essays.pieces(run.subList(half, run.size())),
            false);
        previous = run;
        start = end;
      }
    }
  }

  private static void add(
      List<Pair> pairs, List<UnitFeatures> a, List<UnitFeatures> b, boolean apart) {
    Pair pair = new Pair(new ProseBlock(a), new ProseBlock(b), apart);
    if (Math.min(pair.a().habits().words(), pair.b().habits().words()) >= FEWEST_WORDS) {
      pairs.add(pair);
    }
  }

  private static HabitDispersion dispersion(Habit habit, List<Pair> pairs) {
    Cancellation.check();
    double[] grid = DoubleStream.iterate(0.25, c -> c < 2000, c -> c * 1.6).toArray();
    double[][] fits = new double[2][grid.length];
    for (Pair pair : pairs) {
      int left = pair.a().habits().count(habit);
      int right = pair.b().habits().count(habit);
      double share = pair.a().share(pair.b());
      for (int i = 0; left + right > 1 && i < grid.length; i++) {
        fits[pair.apart() ? 1 : 0][i] += HabitDispersion.logLikelihood(left, right, share, grid[i]);
      }
    }
    int together = best(fits[0]);
    int apart = best(fits[1]);
    // How a piece ends is where we cut it, and PAN adds stops of its own.
    boolean counts =
        !habit.id().contains("final-")
            && Math.min(fits[1][apart] - fits[1][together], fits[0][together] - fits[0][apart])
                >= SUPPORT / 2;
    return new HabitDispersion((float) grid[together], (float) grid[counts ? apart : together]);
  }

  private static int best(double[] values) {
    int best = 0;
    for (int i = 0; i < values.length; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }
}
