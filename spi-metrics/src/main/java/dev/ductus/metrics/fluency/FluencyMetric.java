package dev.ductus.metrics.fluency;

import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.language.Words;
import dev.ductus.models.BatchMetric;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The change in a text's mean log likelihood. */
record FluencyMetric(Context context, String model) implements BatchMetric {

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    // A source often stands against several rewrites.
    Map<String, Double> known = new HashMap<>();
    List<Score> scores = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      Document source = before.get(i);
      Document rewrite = after.get(i);
      if (Words.spans(source.text()).isEmpty() || Words.spans(rewrite.text()).isEmpty()) {
        scores.add(Score.abstain("One of the texts has no words"));
      } else if (!context.analyzer().understands(source)) {
        scores.add(Score.abstain("The text does not look like English"));
      } else {
        double was = known.computeIfAbsent(source.text(), this::likelihood);
        scores.add(Score.of(known.computeIfAbsent(rewrite.text(), this::likelihood) - was));
      }
    }
    return scores;
  }

  private double likelihood(String text) {
    if (context.settings().classic()) {
      return Collocations.of(context).logProbability(text);
    }
    return new PseudoLikelihood(context, model).of(text) / Words.spans(text).size();
  }

  @Override
  public void preload() {
    likelihood("Hello.");
  }
}
