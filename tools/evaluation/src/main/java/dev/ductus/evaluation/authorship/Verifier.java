package dev.ductus.evaluation.authorship;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.formats.PanVerification.Problem;
import dev.ductus.metrics.measures.Measures;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Answers a batch of verification problems with a detector that gives log10 ratios. */
public final class Verifier {
  /** The label under which the known writer is scored. */
  public static final String KNOWN = "known";

  /** In a batch, a ratio nearer to 1 than this is left unanswered: it would be a coin toss. */
  public static final double LEAST_RATIO = 1.25;

  private Verifier() {}

  /**
   * Returns the problems' own texts as a reference. No answer is used: each set of known texts is
   * one writer, and each questioned text another. A detector leaves a case's own writers out.
   */
  public static Corpus referenceOf(List<Problem> problems) {
    Map<String, Author> writers = new HashMap<>();
    for (int i = 0; i < problems.size(); i++) {
      // Known sets sort first, so that a text which is also questioned stays with its set.
      writers.put(String.format(Locale.ROOT, "known %09d", i), author(problems.get(i).known()));
      writers.put(
          String.format(Locale.ROOT, "questioned %09d", i),
          author(List.of(problems.get(i).questioned())));
    }
    return new Corpus(writers);
  }

  /** Returns a detection for each problem, in order. */
  public static List<Detection> run(Detector detector, List<Problem> problems, Settings settings) {
    return Work.map(
        "Verifying",
        problems,
        settings,
        problem ->
            detector
                .fit(Corpus.of(KNOWN, author(problem.known())))
                .detect(Document.of(problem.questioned())));
  }

  /** Returns the probability of one writer at even prior odds, or 0.5 for an abstention. */
  public static double probability(Score log10Lr) {
    return 1 / (1 + Math.pow(10, -log10Lr.asDouble().orElse(0)));
  }

  /** Returns the score for a PAN answer: the probability, or 0.5 below {@link #LEAST_RATIO}. */
  public static double answer(Score log10Lr) {
    return Math.abs(log10Lr.asDouble().orElse(0)) < Math.log10(LEAST_RATIO)
        ? Measures.NO_ANSWER
        : probability(log10Lr);
  }

  static Author author(List<String> texts) {
    return Author.of(texts.stream().map(Document::of).toList());
  }
}
