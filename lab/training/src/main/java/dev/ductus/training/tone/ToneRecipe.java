package dev.ductus.training.tone;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.NgramFeatures;
import dev.ductus.language.NgramModel;
import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.learning.SparseRegression;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fits the n-gram models of the detectors {@code formality} and {@code toxicity}. */
public final class ToneRecipe {
  private ToneRecipe() {}

  /** Returns a model of ratings from -3 to 3. It never sees the held-out sentences. */
  public static NgramModel formality(StyleCorpora corpora) {
    List<Rated> training =
        corpora.formality().stream().filter(rated -> !rated.isHeldOut()).toList();
    return NgramModel.fit(
        NgramFeatures.CHARACTERS_AND_WORDS,
        Lists.transform(training, Rated::text),
        Lists.transform(training, Rated::value),
        SparseRegression.ridge(3));
  }

  /**
   * Returns models of log odds for {@link AbuseLexicon#impartial} text, by label: one of toxicity,
   * and one for each category but profanity, which the lexicon knows.
   */
  public static Map<String, NgramModel> toxicity(List<ToxicityExample> examples, Operators kit) {
    List<String> texts = texts(examples, kit);
    Map<String, NgramModel> models = new LinkedHashMap<>();
    models.put("toxicity", overall(examples, kit));
    for (AbuseCategory category : AbuseCategory.values()) {
      if (category != AbuseCategory.PROFANITY) {
        List<Double> shares =
            Lists.transform(examples, e -> (double) Math.round(e.share(category)));
        models.put(category.label(), fit(texts, shares));
      }
    }
    return models;
  }

  static NgramModel overall(List<ToxicityExample> examples, Operators kit) {
    return fit(texts(examples, kit), Lists.transform(examples, e -> e.toxic() ? 1.0 : 0.0));
  }

  private static List<String> texts(List<ToxicityExample> examples, Operators kit) {
    return examples.stream().map(e -> AbuseLexicon.of(kit).impartial(e.reading())).toList();
  }

  private static NgramModel fit(List<String> texts, List<Double> classes) {
    return NgramModel.fit(
        NgramFeatures.CHARACTERS_AND_WORDS, texts, classes, SparseRegression.logistic(0.25));
  }
}
