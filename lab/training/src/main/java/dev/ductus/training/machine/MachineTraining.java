package dev.ductus.training.machine;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.MachineFeatures;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.evaluation.machine.TextSet;
import dev.ductus.learning.LengthTails;
import dev.ductus.learning.LogisticTail;
import dev.ductus.learning.SparseRegression;
import dev.ductus.learning.SparseVector;
import dev.ductus.learning.VectorMath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains the detector {@code machine}. */
public final class MachineTraining {
  /** So that no one group of people stands for all. */
  private static final int MOST_STRETCHES = 3000;

  private static final int STRETCHES_OF_A_TEXT = 12;

  /** A family's stretches are repeated until they are about so many for each of people's. */
  private static final double FAMILY_SHARE = 0.25;

  private static final float SHARED = 0.3f;
  private static final double PENALTY = 1;
  private static final int FEWEST_WORDS = 50;
  private static final List<Integer> LENGTHS = List.of(60, 120, 280);
  private static final int FEWEST_TEXTS = 20;
  private static final int MOST_TEXTS = 1000;

  private final Analyzer analyzer;

  /** Reads texts as the detector does, with this analyzer. */
  public MachineTraining(Analyzer analyzer) {
    this.analyzer = analyzer;
  }

  /**
   * Fits a regression for each family of models against all the people.
   *
   * @param groups other people's texts, which only set the threshold
   * @throws BadInputException if a set has too little prose
   */
  public MachineModel fit(List<TextSet> families, List<TextSet> people, List<TextSet> groups) {
    List<MachineFeatures> human = people.stream().flatMap(set -> stretches(set).stream()).toList();
    MachineModel.Scaling scaling = scaling(human);
    List<SparseVector> humanRows = human.stream().map(scaling::vector).toList();
    List<float[]> regressions =
        families.stream()
            .map(set -> regress(humanRows, stretches(set).stream().map(scaling::vector).toList()))
            .toList();
    LengthTails unset = new LengthTails(List.of(), List.of());
    List<MachineModel.Family> fitted =
        regressions.stream()
            .map(own -> new MachineModel.Family(blend(own, regressions), unset))
            .toList();
    return calibrate(new MachineModel(scaling, fitted), groups);
  }

  /** Draws a family's weights towards all families' mean, for the models that lie between them. */
  private static float[] blend(float[] own, List<float[]> all) {
    float[] weights = new float[own.length];
    VectorMath.addScaled(weights, 1 - SHARED, own);
    all.forEach(other -> VectorMath.addScaled(weights, SHARED / all.size(), other));
    for (int i = 0; i < weights.length; i++) {
      // Two decimals lose nothing, and keep the file small.
      weights[i] = Math.round(100 * weights[i]) / 100f;
    }
    return weights;
  }

  private static float[] regress(List<SparseVector> human, List<SparseVector> machine) {
    List<SparseVector> rows = new ArrayList<>(human);
    do {
      rows.addAll(machine);
    } while (rows.size() < (1 + FAMILY_SHARE) * human.size());
    List<Double> targets =
        IntStream.range(0, rows.size()).mapToObj(i -> i < human.size() ? 0.0 : 1.0).toList();
    return SparseRegression.logistic(PENALTY).fit(rows, targets, MachineFeatures.WIDTH);
  }

  private MachineModel calibrate(MachineModel model, List<TextSet> groups) {
    List<List<String>> texts =
        groups.stream().map(set -> prose(set).limit(MOST_TEXTS).toList()).toList();
    ListMultimap<Integer, LogisticTail> tails = ArrayListMultimap.create();
    for (int words : LENGTHS) {
      List<List<MachineModel.Reading>> readings = new ArrayList<>();
      for (int i = 0; i < groups.size(); i++) {
        readings.add(readings(model, texts.get(i), words));
        if (readings.get(i).size() < FEWEST_TEXTS) {
          throw new BadInputException(
              "%s: a threshold needs %d texts of %d words"
                  .formatted(groups.get(i).name(), FEWEST_TEXTS, words));
        }
      }
      for (int i = 0; i < model.families().size(); i++) {
        int family = i;
        tails.put(
            family,
            LogisticTail.ofHighest(
                Lists.transform(
                    readings, group -> Lists.transform(group, one -> one.logOdds()[family]))));
      }
    }
    return new MachineModel(
        model.scaling(),
        IntStream.range(0, model.families().size())
            .mapToObj(
                i ->
                    new MachineModel.Family(
                        model.families().get(i).weights(), new LengthTails(LENGTHS, tails.get(i))))
            .toList());
  }

  /** Reads up to three excerpts of each text, one after another. */
  private static List<MachineModel.Reading> readings(
      MachineModel model, List<String> texts, int words) {
    return texts.stream()
        .flatMap(t -> Lists.partition(Splitter.on(' ').splitToList(t), words).stream().limit(3))
        .filter(excerpt -> excerpt.size() == words)
        .map(excerpt -> model.read(String.join(" ", excerpt)))
        .toList();
  }

  private Stream<String> prose(TextSet set) {
    return set.texts().stream()
        .map(text -> String.join(" ", DocumentUnit.plainParagraphs(text, analyzer)))
        .filter(text -> ProsePieces.words(text) >= FEWEST_WORDS);
  }

  private List<MachineFeatures> stretches(TextSet set) {
    List<MachineFeatures> stretches =
        prose(set)
            .flatMap(text -> MachineFeatures.of(text).stream().limit(STRETCHES_OF_A_TEXT))
            .limit(MOST_STRETCHES)
            .toList();
    if (stretches.isEmpty()) {
      throw new BadInputException(
          "%s: holds no text with %d words of prose".formatted(set.name(), FEWEST_WORDS));
    }
    return stretches;
  }

  private static MachineModel.Scaling scaling(List<MachineFeatures> stretches) {
    List<float[]> rows = stretches.stream().map(MachineFeatures::measures).toList();
    float[] means = new float[MachineFeatures.MEASURES];
    float[] deviations = new float[means.length];
    for (int i = 0; i < means.length; i++) {
      int measure = i;
      Stats stats = Stats.of(rows.stream().mapToDouble(row -> row[measure]));
      means[i] = (float) stats.mean();
      deviations[i] = (float) Math.max(1e-3, stats.populationStandardDeviation());
    }
    return new MachineModel.Scaling(means, deviations);
  }
}
