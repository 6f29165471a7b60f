package dev.ductus.metrics.en.meaning;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.WordNet;
import dev.ductus.spi.Context;

/**
 * The pair classifier's probability, held down by the rules. A long text has its worst passage's.
 */
record MeaningMetric(Context context) implements Metric {
  @Override
  public Score score(Document before, Document after) {
    if (Words.spans(before.text()).isEmpty() || Words.spans(after.text()).isEmpty()) {
      return Score.abstain("One of the texts has no words");
    }
    if (!context.analyzer().understands(before)) {
      return Score.abstain("The text does not look like English");
    }
    RearrangementClassifier classifier =
        context.shared(RearrangementClassifier.class, "", RearrangementClassifier::shipped);
    MeaningRules rules = new MeaningRules(WordNet.of(context), Morphology.of(context));
    return Score.of(
        LemmaAlignment.passages(context.analyzer(), before, after, RearrangementClassifier.TOKENS)
            .stream()
            .mapToDouble(
                pair ->
                    pair.isIdentity()
                        ? 1
                        : Math.min(
                            rules.ceiling(pair),
                            classifier.probability(RearrangementFeatures.of(pair))))
            .min()
            .orElse(1));
  }

  @Override
  public void preload() {
    score(Document.of("It is here."), Document.of("Here it is."));
  }
}
