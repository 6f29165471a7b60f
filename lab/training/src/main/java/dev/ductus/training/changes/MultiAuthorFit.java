package dev.ductus.training.changes;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.Quantiles;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.model.BlockComparator;
import dev.ductus.detectors.changes.model.ChangePointScan;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MultiAuthorModel;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.evaluation.changes.DocumentSplicer.Kind;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.StandardizedLogistic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Calibrates the document's verdict on prose by one writer, and learns to locate a change. */
final class MultiAuthorFit {
  private static final List<Integer> LENGTHS = List.of(150, 300, 500, 1000, 2000, 3000);
  private static final int MOST_DOCUMENTS = 150;
  private static final int MOST_WORDS = 100_000;

  /** An honest writer may change the subject, so a third of the honest documents do. */
  private static final ImmutableMap<Kind, Integer> HONEST =
      ImmutableMap.of(Kind.SINGLE, 4, Kind.COLLECTED, 1, Kind.TWO_TOPICS, 1);

  private static final int FEWEST_DOCUMENTS = 20;
  private static final List<Integer> LOCATOR_LENGTHS = List.of(250, 500, 1200);
  private static final int LOCATOR_DOCUMENTS = 70;
  private static final GradientBoosting BOOSTING = new GradientBoosting(200, 4, 0.05, 20);

  private MultiAuthorFit() {}

  /** Returns a verdict without locators. */
  static MultiAuthorModel calibrate(SpliceCorpus essays, BlockComparator comparison) {
    List<MultiAuthorModel.Norm> norms = new ArrayList<>();
    List<ChangePointScan> all = new ArrayList<>();
    for (int words : LENGTHS) {
      int most = Math.min(MOST_DOCUMENTS, MOST_WORDS / words);
      List<ChangePointScan> scans =
          HONEST.entrySet().stream()
              .flatMap(e -> essays.documents(e.getKey(), words, e.getValue() * most).stream())
              .map(document -> essays.scan(document, comparison))
              .filter(ChangePointScan::tested)
              .toList();
      if (scans.size() >= FEWEST_DOCUMENTS) {
        double[] statistics = scans.stream().mapToDouble(ChangePointScan::statistic).toArray();
        double median = Quantiles.median().compute(statistics);
        double spread = Quantiles.percentiles().index(90).compute(statistics) - median;
        norms.add(new MultiAuthorModel.Norm(words, (float) median, (float) Math.max(0.05, spread)));
        all.addAll(scans);
      }
    }
    if (norms.isEmpty()) {
      throw new BadInputException(
          "Calibration needs %d stretches of prose of %d words or more"
              .formatted(FEWEST_DOCUMENTS, LENGTHS.get(0)));
    }
    MultiAuthorModel scaled = new MultiAuthorModel(comparison, norms, List.of(), Map.of());
    return scaled.calibratedOn(all.stream().map(scaled::standardScore).sorted().toList());
  }

  /**
   * Adds the locators. They learn from the classic stack's log odds, which are calibrated for the
   * same event as any other stack's, and cost far less.
   */
  static MultiAuthorModel locate(
      MultiAuthorModel verdict,
      SpliceCorpus essays,
      SurfaceFeatureModel surface,
      StackedModel classic,
      long seed) {
    Map<Granularity, LabelledRows> rows = new EnumMap<>(Granularity.class);
    NeuralSignals none = new NeuralSignals(List.of(), List.of());
    for (int words : LOCATOR_LENGTHS) {
      // Half of the kinds are honest, so the probabilities are for even odds of several writers.
      for (Kind kind : Kind.values()) {
        for (LabelledDocument paragraphs : essays.documents(kind, words, LOCATOR_DOCUMENTS)) {
          ChangePointScan scan = essays.scan(paragraphs, verdict.comparison());
          for (Granularity unit : Granularity.values()) {
            LabelledDocument document =
                unit == Granularity.PARAGRAPH ? paragraphs : sentences(paragraphs, essays);
            List<float[]> plain = surface.features(UnitFeatures.of(document.units()), unit);
            float[] first = surface.score(plain, unit, TopicPrior.UNKNOWN);
            float[] odds = classic.score(plain, first, none, unit, TopicPrior.UNKNOWN);
            rows.computeIfAbsent(unit, unused -> new LabelledRows())
                .add(verdict.features(scan, document.units(), odds), document.changes());
          }
        }
      }
    }
    Map<Granularity, BoostedModel> locators = new EnumMap<>(Granularity.class);
    rows.forEach(
        (unit, own) ->
            locators.put(unit, BOOSTING.fit(own, StandardizedLogistic.fit(own, 3), seed)));
    return new MultiAuthorModel(verdict.comparison(), verdict.norms(), verdict.honest(), locators);
  }

  private static LabelledDocument sentences(LabelledDocument document, SpliceCorpus essays) {
    List<String> units = new ArrayList<>();
    List<Boolean> changes = new ArrayList<>();
    for (int i = 0; i < document.units().size(); i++) {
      String paragraph = document.units().get(i);
      boolean change = i > 0 && document.changes().get(i - 1);
      for (Span span : essays.analyzer().sentenceSpans(Document.of(paragraph))) {
        if (!units.isEmpty()) {
          changes.add(change);
        }
        units.add(span.of(paragraph));
        change = false;
      }
    }
    return new LabelledDocument(units, changes);
  }
}
