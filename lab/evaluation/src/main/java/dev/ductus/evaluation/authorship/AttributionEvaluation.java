package dev.ductus.evaluation.authorship;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.jobs.internal.Fold;
import dev.ductus.jobs.internal.RatioFindings;
import dev.ductus.jobs.internal.Verifier;
import dev.ductus.jobs.internal.Work;
import dev.ductus.metrics.measures.Measures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Cross-validates attribution. Each author's sources are dealt into folds. A fold's texts are
 * questioned, and the detector learns from texts that share no source with them.
 *
 * @param folds the number of folds
 * @param outsiders whether a fifth of the authors are left out of each fold's corpus
 * @param words how many words of each questioned text to keep
 */
public record AttributionEvaluation(int folds, boolean outsiders, int words) {
  private static final int ONE_OUTSIDER_IN = 5;

  /**
   * What was found for one text.
   *
   * @param author who wrote it
   * @param findings the detector's report
   */
  public record Outcome(String author, Findings findings) {
    /** Returns the author's place among the candidates from 0, or -1 for an outsider. */
    int rank() {
      return findings.candidates().stream()
          .map(Findings.Candidate::author)
          .toList()
          .indexOf(author);
    }

    Findings.Candidate best() {
      return findings.candidates().get(0);
    }
  }

  /** Refuses fewer than two folds. */
  public AttributionEvaluation {
    Fold.checkCount(folds);
  }

  /** Runs every fold. An author with one source is always a candidate and never questioned. */
  public List<Outcome> run(
      Detector detector, Map<String, List<AuthoredText>> corpus, Settings settings) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      Map<String, Author> known = new HashMap<>();
      List<AuthoredText> questioned = new ArrayList<>();
      int position = 0;
      for (Map.Entry<String, List<AuthoredText>> author : corpus.entrySet()) {
        Fold<AuthoredText> split = Fold.of(author.getValue(), AuthoredText::sources, fold, folds);
        List<String> rest = split.known().stream().map(AuthoredText::text).toList();
        questioned.addAll(split.questioned());
        if (!outsiders || (position++ + fold) % ONE_OUTSIDER_IN != 0) {
          known.put(author.getKey(), Verifier.author(rest));
        }
      }
      Detector fitted = detector.fit(new Corpus(known));
      outcomes.addAll(
          Work.map(
              "Fold " + (fold + 1),
              questioned,
              settings,
              passage -> judge(fitted, known.keySet(), passage)));
    }
    return outcomes;
  }

  private Outcome judge(Detector fitted, Set<String> authors, AuthoredText passage) {
    Detection detection =
        fitted.detect(Document.of(AuthoredText.firstWords(passage.text(), words)));
    Findings findings =
        RatioFindings.complete(detection, authors, fitted.provenance().id())
            .details(Findings.class)
            .orElseThrow();
    return new Outcome(passage.author(), findings);
  }

  /**
   * Returns the measures by name. An abstention counts as wrong. {@code accuracy} goes by the best
   * candidate; {@code named} also wants that the answer was not "none of these", and {@code
   * aboveHalf} that their probability was above 0.5.
   */
  public static Map<String, Double> measure(List<Outcome> outcomes) {
    List<Outcome> inside = outcomes.stream().filter(outcome -> outcome.rank() >= 0).toList();
    List<Outcome> outside = outcomes.stream().filter(outcome -> outcome.rank() < 0).toList();
    if (inside.isEmpty()) {
      throw new BadInputException("No author has texts from two sources, so none can be held out");
    }
    Predicate<Outcome> answered = outcome -> outcome.findings().abstention().isEmpty();
    Predicate<Outcome> none = outcome -> outcome.findings().noneOfThese();
    Predicate<Outcome> right = answered.and(outcome -> outcome.rank() == 0);
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("texts", (double) inside.size());
    measures.put("abstained", (double) inside.stream().filter(answered.negate()).count());
    measures.put("accuracy", share(inside, right));
    measures.put("named", share(inside, right.and(none.negate())));
    measures.put("aboveHalf", share(inside, right.and(o -> o.best().probability() > 0.5)));
    measures.put("top3", share(inside, answered.and(outcome -> outcome.rank() < 3)));
    measures.put(
        "macroF1",
        Measures.macroF1(
            inside.stream().map(o -> answered.test(o) ? o.best().author() : "").toList(),
            inside.stream().map(Outcome::author).toList()));
    measures.put(
        "confidence",
        inside.stream().mapToDouble(o -> o.best().probability()).average().orElseThrow());
    measures.put("falseNone", share(inside, none));
    if (!outside.isEmpty()) {
      measures.put("outsiders", (double) outside.size());
      measures.put("outsidersNone", share(outside, none));
      measures.put("outsidersAccused", share(outside, o -> o.best().probability() > 0.5));
    }
    return measures;
  }

  private static double share(List<Outcome> outcomes, Predicate<Outcome> test) {
    return (double) outcomes.stream().filter(test).count() / outcomes.size();
  }
}
