package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Score;
import java.util.List;
import java.util.Optional;

/**
 * The verifiers that a search aims at, and the one kept out of it to judge the result. Each knows
 * only the author and a whole population, so no edit can pull towards one other person.
 */
record Adversaries(List<Detector> attackers, Optional<Detector> judge) {
  private static final String AUTHOR = "author";

  Adversaries fit(Author author) {
    Corpus corpus = Corpus.of(AUTHOR, author);
    return new Adversaries(
        attackers.stream().map(attacker -> attacker.fit(corpus)).toList(),
        judge.map(verifier -> verifier.fit(corpus)));
  }

  /** Returns, for each attacker, how far each edit lowers its ratio. An abstention counts as 0. */
  List<double[]> gains(Document document, List<Edit> edits) {
    return attackers.stream()
        .map(
            attacker ->
                attacker.effects(document, AUTHOR, edits).stream()
                    .mapToDouble(effect -> -effect.asDouble().orElse(0))
                    .toArray())
        .toList();
  }

  /** Returns the judge's probability, from even odds, that the author wrote the document. */
  Score risk(Document document) {
    Score ratio =
        judge
            .map(verifier -> verifier.detect(document).score(AUTHOR))
            .orElse(Score.abstain("There is no verifier to judge it"));
    return ratio instanceof Score.Value log10
        ? Score.of(1 / (1 + Math.pow(10, -log10.value())))
        : ratio;
  }
}
