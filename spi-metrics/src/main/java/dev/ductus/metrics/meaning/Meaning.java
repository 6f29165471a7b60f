package dev.ductus.metrics.meaning;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.language.Morphology;
import dev.ductus.language.WordNet;
import dev.ductus.language.Words;
import dev.ductus.spi.Context;

/**
 * The pair classifier's probability, held down by the rules. A long text has its worst passage's.
 */
record Meaning(Context context) implements Metric {
  @Override
  public Score score(Document before, Document after) {
    if (Words.spans(before.text()).isEmpty() || Words.spans(after.text()).isEmpty()) {
      return Score.abstain("One of the texts has no words");
    }
    if (!context.analyzer().understands(before)) {
      return Score.abstain("The text does not look like English");
    }
    PairClassifier classifier = context.shared(PairClassifier.class, "", PairClassifier::shipped);
    Rules rules = new Rules(WordNet.of(context), Morphology.of(context));
    return Score.of(
        Alignment.passages(context.analyzer(), before, after).stream()
            .mapToDouble(
                pair ->
                    pair.isIdentity()
                        ? 1
                        : Math.min(rules.ceiling(pair), classifier.probability(Features.of(pair))))
            .min()
            .orElse(1));
  }

  @Override
  public void preload() {
    score(Document.of("It is here."), Document.of("Here it is."));
  }
}
