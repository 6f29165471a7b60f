package dev.ductus.cli;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.List;
import java.util.function.Function;

/**
 * A last step that measures risk afresh, for a text that is not just what the masker made. As the
 * masker does, it passes over the text itself and texts in other languages among the known ones.
 *
 * @param masking the masker's options, which may name the judge
 */
record RiskStep(Toolkit kit, Author author, Options masking) implements Transformer {
  @Override
  public Proposal propose(Document document) {
    Function<Document, Score> risk = judge(document.source().strip());
    Score after = risk.apply(document);
    Proposal proposal =
        Proposal.of(List.of())
            .withScore(RiskReport.BEFORE, risk.apply(Document.of(document.source())))
            .withScore(RiskReport.AFTER, after);
    return after.asDouble().orElse(0) > 0.5
        ? proposal.withWarning("As it now stands, the text still favours the author")
        : proposal;
  }

  private Function<Document, Score> judge(String source) {
    List<Document> others =
        author.documents().stream()
            .filter(known -> !known.text().strip().equals(source))
            .filter(kit.analyzer()::understands)
            .toList();
    Author known = new Author(others, author.profile());
    String judge = masking.values().getOrDefault("judge", "authorship");
    if (known.equals(Author.UNKNOWN)) {
      return text -> Score.abstain("There are no known texts to compare with");
    }
    if (judge.equals("none")) {
      return text -> Score.abstain("There is no verifier to judge it");
    }
    Metric safety = kit.metric("safety", Options.of("detector", judge)).fit(known);
    return text -> {
      Score safe = safety.score(text, text);
      return safe instanceof Score.Value value ? Score.of(1 - value.value()) : safe;
    };
  }
}
