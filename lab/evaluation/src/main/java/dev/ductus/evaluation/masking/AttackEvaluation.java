package dev.ductus.evaluation.masking;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.detectors.authorship.Findings;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Whether masked texts are safe: what an attacker makes of them, beside their originals. */
public final class AttackEvaluation {
  private AttackEvaluation() {}

  /** Returns how often the attacker picks the author out of all the trials' authors. */
  public static Map<String, Double> attribution(
      Detector attacker,
      List<MaskingTrial> trials,
      List<Document> masked,
      Function<MaskingTrial, Author> training) {
    Map<String, Author> authors = new LinkedHashMap<>();
    trials.forEach(trial -> authors.put(trial.name(), training.apply(trial)));
    Detector fitted = attacker.fit(new Corpus(authors));
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put(
        "before", success(fitted, trials, trials.stream().map(MaskingTrial::original).toList()));
    measures.put("after", success(fitted, trials, masked));
    return measures;
  }

  private static double success(Detector fitted, List<MaskingTrial> trials, List<Document> texts) {
    List<Detection> detections = fitted.detectAll(texts);
    return IntStream.range(0, trials.size())
        .map(i -> best(detections.get(i)).equals(trials.get(i).name()) ? 1 : 0)
        .average()
        .orElse(0);
  }

  private static String best(Detection detection) {
    Comparator<String> byScore =
        Comparator.comparingDouble(
            label -> detection.score(label).asDouble().orElse(Double.NEGATIVE_INFINITY));
    return detection
        .details(Findings.class)
        .map(findings -> findings.candidates().get(0).author())
        .orElseGet(() -> detection.scores().keySet().stream().max(byScore).orElseThrow());
  }

  /**
   * Returns how often the attacker finds for the same author, and the share of its right verdicts
   * that masking turns into the opposite one. An abstention is neither.
   */
  public static Map<String, Double> verification(
      Detector attacker, List<MaskingTrial> trials, List<Document> masked) {
    double before = 0;
    double after = 0;
    double flipped = 0;
    for (int i = 0; i < trials.size(); i++) {
      MaskingTrial trial = trials.get(i);
      Detector fitted = attacker.fit(Corpus.of(trial.name(), trial.known()));
      double was = fitted.detect(trial.original()).score(trial.name()).asDouble().orElse(0);
      double now = fitted.detect(masked.get(i)).score(trial.name()).asDouble().orElse(0);
      before += was > 0 ? 1 : 0;
      after += now > 0 ? 1 : 0;
      flipped += was > 0 && now < 0 ? 1 : 0;
    }
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("before", before / trials.size());
    measures.put("after", after / trials.size());
    measures.put("flipped", flipped / Math.max(1, before));
    return measures;
  }
}
