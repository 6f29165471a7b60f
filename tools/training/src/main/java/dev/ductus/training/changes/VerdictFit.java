package dev.ductus.training.changes;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.Quantiles;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.model.Comparison;
import dev.ductus.detectors.changes.model.Reading;
import dev.ductus.detectors.changes.model.Scan;
import dev.ductus.detectors.changes.model.Signals;
import dev.ductus.detectors.changes.model.Stack;
import dev.ductus.detectors.changes.model.Surface;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.detectors.changes.model.Verdict;
import dev.ductus.evaluation.changes.Labelled;
import dev.ductus.evaluation.changes.Splicer.Kind;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.StandardizedLogistic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Calibrates the document's verdict on prose by one writer, and learns to locate a change. */
final class VerdictFit {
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

  private VerdictFit() {}

  /** Returns a verdict without locators. */
  static Verdict calibrate(Essays essays, Comparison comparison) {
    List<Verdict.Norm> norms = new ArrayList<>();
    List<Scan> all = new ArrayList<>();
    for (int words : LENGTHS) {
      int most = Math.min(MOST_DOCUMENTS, MOST_WORDS / words);
      List<Scan> scans =
          HONEST.entrySet().stream()
              .flatMap(e -> essays.documents(e.getKey(), words, e.getValue() * most).stream())
              .map(document -> essays.scan(document, comparison))
              .filter(Scan::tested)
              .toList();
      if (scans.size() >= FEWEST_DOCUMENTS) {
        double[] statistics = scans.stream().mapToDouble(Scan::statistic).toArray();
        double median = Quantiles.median().compute(statistics);
        double spread = Quantiles.percentiles().index(90).compute(statistics) - median;
        norms.add(new Verdict.Norm(words, (float) median, (float) Math.max(0.05, spread)));
        all.addAll(scans);
      }
    }
    if (norms.isEmpty()) {
      throw new BadInputException(
          "Calibration needs %d stretches of prose of %d words or more"
              .formatted(FEWEST_DOCUMENTS, LENGTHS.get(0)));
    }
    Verdict scaled = new Verdict(comparison, norms, List.of(), Map.of());
    return scaled.calibratedOn(all.stream().map(scaled::standardScore).sorted().toList());
  }

  /**
   * Adds the locators. They learn from the classic stack's log odds, which are calibrated for the
   * same event as any other stack's, and cost far less.
   */
  static Verdict locate(Verdict verdict, Essays essays, Surface surface, Stack classic, long seed) {
    Map<Unit, LabelledRows> rows = new EnumMap<>(Unit.class);
    Signals none = new Signals(List.of(), List.of());
    for (int words : LOCATOR_LENGTHS) {
      // Half of the kinds are honest, so the probabilities are for even odds of several writers.
      for (Kind kind : Kind.values()) {
        for (Labelled paragraphs : essays.documents(kind, words, LOCATOR_DOCUMENTS)) {
          Scan scan = essays.scan(paragraphs, verdict.comparison());
          for (Unit unit : Unit.values()) {
            Labelled document = unit == Unit.PARAGRAPH ? paragraphs : sentences(paragraphs, essays);
            List<float[]> plain = surface.features(Reading.of(document.units()), unit);
            float[] first = surface.score(plain, unit, Topic.UNKNOWN);
            float[] odds = classic.score(plain, first, none, unit, Topic.UNKNOWN);
            rows.computeIfAbsent(unit, unused -> new LabelledRows())
                .add(verdict.features(scan, document.units(), odds), document.changes());
          }
        }
      }
    }
    Map<Unit, BoostedModel> locators = new EnumMap<>(Unit.class);
    rows.forEach(
        (unit, own) ->
            locators.put(unit, BOOSTING.fit(own, StandardizedLogistic.fit(own, 3), seed)));
    return new Verdict(verdict.comparison(), verdict.norms(), verdict.honest(), locators);
  }

  private static Labelled sentences(Labelled document, Essays essays) {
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
    return new Labelled(units, changes);
  }
}
