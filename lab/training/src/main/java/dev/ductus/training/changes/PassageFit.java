package dev.ductus.training.changes;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.detectors.changes.model.BlockReading;
import dev.ductus.detectors.changes.model.HabitDispersion;
import dev.ductus.detectors.changes.model.IdfTable;
import dev.ductus.detectors.changes.model.PassageModel;
import dev.ductus.detectors.changes.model.PassageScan;
import dev.ductus.detectors.changes.model.PassageScorer;
import dev.ductus.detectors.changes.model.Run;
import dev.ductus.detectors.changes.model.WeightedBlock;
import dev.ductus.evaluation.changes.DocumentSplicer.Kind;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.LengthTails;
import dev.ductus.learning.LogisticTail;
import dev.ductus.learning.StandardizedLogistic;
import dev.ductus.stylometry.habits.Habits;
import dev.ductus.training.changes.SpliceCorpus.Splice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;

/** Learns from spliced prose where a passage lies, and whether the writer changes or the topic. */
final class PassageFit {
  /** For each length in words, the most documents of each kind from each corpus. */
  private static final ImmutableMap<Integer, Integer> LEARNT =
      ImmutableMap.of(250, 400, 500, 500, 1000, 200, 2500, 60);

  private static final ImmutableMap<Integer, Integer> CALIBRATED =
      ImmutableMap.of(200, 800, 500, 800, 1000, 300, 3000, 100);

  /** An honest writer may change the subject, so a third of the honest documents do. */
  private static final ImmutableMap<Kind, Double> HONEST =
      ImmutableMap.of(Kind.SINGLE, 1.0, Kind.COLLECTED, 0.25, Kind.TWO_TOPICS, 0.5);

  /**
   * Long texts to calibrate on are few, and more even than students' work, so they get a margin.
   */
  private static final double LONG_MARGIN = 1;

  private static final int LONG_WORDS = 1000;
  private static final int OTHER_RUNS = 8;
  private static final int FEWEST_DOCUMENTS = 20;
  private static final double PENALTY = 100;
  private static final GradientBoosting BOOSTING = new GradientBoosting(200, 4, 0.08, 20);

  private PassageFit() {}

  /** Learns from some corpora, and sets the false-alarm rate on another. */
  static PassageModel fit(List<SpliceCorpus> corpora, SpliceCorpus honest, long seed) {
    List<Splice> splices = new ArrayList<>();
    for (SpliceCorpus corpus : corpora) {
      for (Kind kind : Kind.values()) {
        LEARNT.forEach((words, most) -> splices.addAll(corpus.splices(kind, words, most)));
      }
    }
    long mixed = splices.stream().filter(Splice::mixed).count();
    if (Math.min(mixed, splices.size() - mixed) < FEWEST_DOCUMENTS) {
      throw new BadInputException(
          "The prose needs several authors, with texts of 250 words or more");
    }
    IdfTable rarity =
        BlockReading.rarity(
            splices.stream().flatMap(splice -> splice.blocks().stream()).distinct().toList());
    List<HabitDispersion> dispersions =
        DispersionFit.fit(splices.stream().flatMap(splice -> sides(splice).stream()).toList());
    Function<Splice, PassageScan> scanner =
        splice ->
            new PassageScan(
                Lists.transform(splice.blocks(), block -> WeightedBlock.of(block, rarity)),
                dispersions);
    PassageScorer scorer = scorer(splices, scanner, seed);
    return new PassageModel(rarity, dispersions, scorer, calibrate(honest, scanner, scorer));
  }

  private static Optional<DispersionFit.Pair> sides(Splice splice) {
    Habits[] sides = {Habits.NONE, Habits.NONE};
    for (int i = 0; splice.joined().isPresent() && i < splice.blocks().size(); i++) {
      int side = splice.joined().get().contains(i) ? 1 : 0;
      sides[side] = sides[side].plus(splice.blocks().get(i).habits());
    }
    return splice.joined().map(run -> new DispersionFit.Pair(sides[0], sides[1], splice.mixed()));
  }

  private static PassageScorer scorer(
      List<Splice> splices, Function<Splice, PassageScan> scanner, long seed) {
    Random random = new Random(seed);
    LabelledRows placing = new LabelledRows();
    LabelledRows insertions = new LabelledRows();
    LabelledRows takeovers = new LabelledRows();
    for (Splice splice : splices) {
      PassageScan scan = scanner.apply(splice);
      for (Run run : scan.runs()) {
        boolean joined = splice.joined().equals(Optional.of(run));
        if (joined || random.nextInt(scan.runs().size()) < OTHER_RUNS) {
          float[] features = scan.features(run);
          if (splice.mixed()) {
            placing.add(features, joined);
          }
          if (joined && scan.ends(run)) {
            takeovers.add(PassageScan.withoutCohesion(features), splice.mixed());
          } else if (!scan.ends(run) && (joined || !splice.mixed())) {
            insertions.add(features, splice.mixed());
          }
        }
      }
    }
    if (insertions.size() == 0 || takeovers.size() == 0) {
      throw new BadInputException("The prose needs texts of several paragraphs");
    }
    return new PassageScorer(
        StandardizedLogistic.fit(placing, PENALTY),
        BOOSTING.fit(insertions, StandardizedLogistic.fit(insertions, PENALTY), seed),
        StandardizedLogistic.fit(takeovers, PENALTY));
  }

  private static LengthTails calibrate(
      SpliceCorpus honest, Function<Splice, PassageScan> scanner, PassageScorer scorer) {
    Map<Integer, LogisticTail> tails = new TreeMap<>();
    CALIBRATED.forEach(
        (words, most) -> {
          List<Double> statistics =
              HONEST.entrySet().stream()
                  .flatMap(
                      e -> honest.splices(e.getKey(), words, (int) (e.getValue() * most)).stream())
                  .flatMap(splice -> scorer.score(scanner.apply(splice)).stream())
                  .map(PassageScorer.Scores::statistic)
                  .toList();
          if (statistics.size() >= FEWEST_DOCUMENTS) {
            LogisticTail tail = LogisticTail.ofHighest(List.of(statistics));
            double margin = words > LONG_WORDS ? LONG_MARGIN : 0;
            tails.put(words, new LogisticTail(tail.location() + margin, tail.scale()));
          }
        });
    if (tails.isEmpty()) {
      throw new BadInputException(
          "Calibration needs %d stretches of prose of 200 words or more"
              .formatted(FEWEST_DOCUMENTS));
    }
    return new LengthTails(List.copyOf(tails.keySet()), List.copyOf(tails.values()));
  }
}
