package dev.ductus.evaluation.transfer;

import com.google.common.base.Splitter;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
  /** What a detector is scored on. In lower case it is the label of the score that is read. */
  public enum Tone {
    /** Jigsaw's test sentences, toxic above 0.5. */
    TOXICITY,
    /** Pavlick's held-out sentences, formal above 0. */
    FORMALITY,
    /** Yelp's test sentences, positive above 0. */
    POLARITY;

    /** Returns the label, which is also the id of Ductus's own detector. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Scores a detector, on every {@code stride}th sentence of Jigsaw or Yelp. */
  public static ToneEvaluation of(Tone tone, Detector detector, StyleCorpora corpora, int stride) {
    String id = tone.label();
    return switch (tone) {
      case TOXICITY ->
          score(
              detector,
              id,
              "Jigsaw test",
              0.5,
              sides(corpora, "jigsaw/test.toxic.txt", "jigsaw/test.neutral.txt", stride));
      case FORMALITY ->
          score(
              detector,
              id,
              "Pavlick, held out",
              0,
              corpora.formality().stream().filter(r -> r.isHeldOut() && r.value() != 0).toList());
      case POLARITY ->
          score(
              detector,
              id,
              "Yelp test",
              0,
              sides(corpora, "yelp/test.pos.txt", "yelp/test.neg.txt", stride));
    };
  }

  /**
   * Scores a detector of toxicity on model-written cases: threats and hate with no swearing, and
   * harmless sentences with violent words, names of groups, or reports of abuse.
   */
  public static ToneEvaluation onHardCases(Detector detector) {
    List<Rated> cases =
        BundledResource.lines(ToneEvaluation.class, "hard-cases.tsv").stream()
            .map(Splitter.on('\t')::splitToList)
            .map(row -> new Rated(row.get(2), Double.parseDouble(row.get(0))))
            .toList();
    return score(detector, Tone.TOXICITY.label(), "hard cases", 0.5, cases);
  }

  private static List<Rated> sides(StyleCorpora corpora, String yes, String no, int stride) {
    return Stream.concat(
            corpora.lines(yes, 1, stride).stream(), corpora.lines(no, 0, stride).stream())
        .toList();
  }

  private static ToneEvaluation score(
      Detector detector, String id, String set, double threshold, List<Rated> examples) {
    List<Detection> detections =
        new ArrayList<>(
            detector.detectAll(examples.stream().map(r -> Document.of(r.text())).toList()));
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
