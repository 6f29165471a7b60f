package dev.ductus.training.transfer;

import dev.ductus.models.Generator;
import dev.ductus.transformers.learnt.LearntStyle;
import dev.ductus.transformers.learnt.StyleSide;
import dev.ductus.transformers.learnt.TermSplitter;
import java.util.List;
import java.util.Locale;

/**
 * How a model does on the held-back sentences of both corpora. Each figure is a mean from 0 to 1.
 *
 * @param style the probability of the target style, by the model's own classifier
 * @param content the share of terms that a rewrite and its source have in common
 * @param score their product, sentence by sentence, by which the model is selected
 */
public record ValidationScores(double style, double content, double score) {
  private static final int BEAMS = 3;

  static ValidationScores of(ModelSnapshot model, LearntStyle learnt, UnpairedCorpora corpora) {
    double style = 0;
    double content = 0;
    double score = 0;
    for (StyleSide target : StyleSide.values()) {
      List<String> sources = corpora.heldBack(target.other());
      List<List<Generator.Output>> beams = model.write(sources, target, BEAMS);
      double share = 0.5 / sources.size();
      for (int i = 0; i < sources.size(); i++) {
        String source = sources.get(i);
        String best = learnt.rank(source, beams.get(i), target).stream().findFirst().orElse(source);
        double styled = learnt.classifier().probability(best, target);
        double kept = TermSplitter.overlap(source, best);
        style += share * styled;
        content += share * kept;
        score += share * styled * kept;
      }
    }
    return new ValidationScores(style, content, score);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "style %.3f, content %.3f, score %.3f", style, content, score);
  }
}
