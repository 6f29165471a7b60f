package dev.ductus.evaluation.changes;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Progress;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.evaluation.changes.DocumentSplicer.Kind;
import dev.ductus.evaluation.encoder.Measurement;
import dev.ductus.formats.StyleChangeProblem;
import dev.ductus.metrics.measures.Measures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Scores a detector of style changes. One whose details are no {@link ChangeReport} answers with
 * evidence labelled {@code change}: a new writer starts with each unit in which one of its spans
 * does.
 */
public record ChangesEvaluation(Progress progress, Consumer<String> warnings) {
  private static final int SLICE = 64;
  private static final int BINS = 10;
  private static final String MACRO_F1 = "macro F1";
  private static final String CHANGE = "change";

  /** Returns PAN's score of a detector and of each of its members, and its calibration error. */
  public List<Measurement> boundaries(
      String name, Detector detector, List<LabelledDocument> documents) {
    List<Boolean> truth = documents.stream().flatMap(d -> d.changes().stream()).toList();
    List<Boolean> answers = new ArrayList<>();
    List<Double> probabilities = new ArrayList<>();
    Map<String, List<Boolean>> votes = new LinkedHashMap<>();
    List<Detection> detections =
        run(
            name,
            detector,
            Lists.transform(documents, d -> StyleChangeProblem.document(d.units())));
    for (int i = 0; i < documents.size(); i++) {
      List<String> units = documents.get(i).units();
      ChangeReport report = detections.get(i).details(ChangeReport.class).orElse(null);
      if (report == null) {
        answers.addAll(marked(detections.get(i), units));
        continue;
      }
      if (report.units().size() != units.size()) {
        throw new BadInputException(
            "%s: the detector found %d units in a problem of %d lines"
                .formatted(name, report.units().size(), units.size()));
      }
      answers.addAll(report.changes());
      probabilities.addAll(report.probabilities());
      report.votes().forEach((k, v) -> votes.computeIfAbsent(k, m -> new ArrayList<>()).addAll(v));
    }
    List<Measurement> figures = new ArrayList<>(List.of(macroF1(name, answers, truth)));
    votes.forEach((member, own) -> figures.add(macroF1(name + ", " + member, own, truth)));
    if (probabilities.size() == truth.size()) {
      figures.add(new Measurement(name, "1 - ECE", 1 - error(probabilities, truth), truth.size()));
    }
    return figures;
  }

  /** Returns, for each line but the first, whether evidence of a change starts in it. */
  private static List<Boolean> marked(Detection detection, List<String> lines) {
    NavigableSet<Integer> starts = starts(detection);
    List<Boolean> changes = new ArrayList<>();
    int start = 0;
    for (String line : lines) {
      changes.add(!starts.subSet(start, start + line.length() + 1).isEmpty());
      start += line.length() + 1;
    }
    return changes.subList(1, changes.size());
  }

  private static NavigableSet<Integer> starts(Detection detection) {
    return detection.evidence().stream()
        .filter(evidence -> evidence.label().equals(CHANGE))
        .flatMap(evidence -> evidence.spans().stream())
        .map(Span::start)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean flags(Detection detection) {
    return detection
        .details(ChangeReport.class)
        .map(ChangeReport::multiAuthor)
        .orElseGet(() -> starts(detection).higher(0) != null);
  }

  /** Returns PAN's score of a folder of answers. A missing or malformed one is wrong throughout. */
  public Measurement solutions(String name, PanSet set, Path folder, int most) {
    List<Boolean> truth = new ArrayList<>();
    List<Boolean> answers = new ArrayList<>();
    for (Path file : Iterables.limit(StyleChangeProblem.files(set.folder()), most)) {
      StyleChangeProblem problem = StyleChangeProblem.read(file);
      List<Boolean> right = problem.truth().changes();
      truth.addAll(right);
      try {
        answers.addAll(
            problem.truth(folder.resolve(StyleChangeProblem.solutionName(file))).changes());
      } catch (BadInputException e) {
        warnings.accept(e.getMessage() + "; counted as wrong");
        right.forEach(change -> answers.add(!change));
      }
    }
    return macroF1(name, answers, truth);
  }

  /** Returns the share of judged essays that is flagged, for each kind that the corpus can give. */
  public List<Measurement> essays(Detector detector, DocumentSplicer splicer, int words, int most) {
    List<Measurement> figures = new ArrayList<>();
    for (Kind kind :
        List.of(Kind.SINGLE, Kind.COLLECTED, Kind.TWO_TOPICS, Kind.TWO_AUTHORS, Kind.INSERTED)) {
      String name = words + " words, " + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      List<Document> essays =
          splicer.documents(kind, words, most).stream()
              .map(essay -> Document.of(String.join("\n\n", essay.units())))
              .toList();
      List<Detection> judged =
          run(name, detector, essays).stream().filter(d -> !d.abstained()).toList();
      double flagged = judged.stream().filter(ChangesEvaluation::flags).mapToInt(d -> 1).sum();
      if (!judged.isEmpty()) {
        figures.add(new Measurement(name, "flagged", flagged / judged.size(), judged.size()));
      }
    }
    return figures;
  }

  private List<Detection> run(String name, Detector detector, List<Document> documents) {
    List<Detection> detections = new ArrayList<>();
    for (List<Document> slice : Lists.partition(documents, SLICE)) {
      for (Detection detection : detector.detectAll(slice)) {
        detection.warnings().forEach(warnings);
        detections.add(detection);
      }
      progress.update(name, detections.size(), documents.size());
    }
    return detections;
  }

  private static Measurement macroF1(String name, List<Boolean> answers, List<Boolean> truth) {
    if (truth.isEmpty()) {
      throw new BadInputException(name + ": no problem has a boundary to score");
    }
    return new Measurement(name, MACRO_F1, Measures.macroF1(answers, truth), truth.size());
  }

  /** Returns the expected calibration error, over bins of equal width. */
  private static double error(List<Double> probabilities, List<Boolean> truth) {
    double[] gaps = new double[BINS];
    for (int i = 0; i < truth.size(); i++) {
      double p = probabilities.get(i);
      gaps[Math.min(BINS - 1, (int) (p * BINS))] += p - (truth.get(i) ? 1 : 0);
    }
    return Arrays.stream(gaps).map(Math::abs).sum() / truth.size();
  }
}
