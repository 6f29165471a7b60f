package dev.ductus.evaluation.transfer;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a detector of tone does on sentences that it was not fitted to. An abstention is a "no".
 *
 * @param name the detector and its test set
 * @param sentences how many were judged
 * @param precision the share of those called toxic, formal or positive that are
 * @param recall the share of those that are, which were called so
 * @param falseAlarms the share of the others that were called so
 */
public record ToneEvaluation(
    String name, int sentences, double precision, double recall, double falseAlarms) {
  /** Scores the three detectors, each on every {@code stride}th sentence of its set. */
  public static List<ToneEvaluation> of(StyleCorpora corpora, int stride, Operators kit) {
    List<Rated> formality =
        corpora.formality().stream().filter(r -> r.isHeldOut() && r.value() != 0).toList();
    return List.of(
        score(
            kit,
            "toxicity",
            "Jigsaw test",
            0.5,
            sides(corpora, "jigsaw/test.toxic.txt", "jigsaw/test.neutral.txt", stride)),
        score(kit, "formality", "Pavlick, held out", 0, formality),
        score(
            kit,
            "polarity",
            "Yelp test",
            0,
            sides(corpora, "yelp/test.pos.txt", "yelp/test.neg.txt", stride)));
  }

  private static List<Rated> sides(StyleCorpora corpora, String yes, String no, int stride) {
    return Stream.concat(
            corpora.lines(yes, 1, stride).stream(), corpora.lines(no, 0, stride).stream())
        .toList();
  }

  private static ToneEvaluation score(
      Operators kit, String id, String set, double threshold, List<Rated> examples) {
    List<Detection> detections =
        new ArrayList<>(
            kit.detector(id).detectAll(examples.stream().map(r -> Document.of(r.text())).toList()));
    double[][] counts = new double[2][2];
    for (int i = 0; i < examples.size(); i++) {
      boolean called = detections.get(i).score(id).asDouble().orElse(threshold) > threshold;
      counts[examples.get(i).value() > 0 ? 1 : 0][called ? 1 : 0]++;
    }
    return new ToneEvaluation(
        id + ", " + set,
        examples.size(),
        counts[1][1] / Math.max(1, counts[1][1] + counts[0][1]),
        counts[1][1] / Math.max(1, counts[1][1] + counts[1][0]),
        counts[0][1] / Math.max(1, counts[0][1] + counts[0][0]));
  }
}
