package dev.ductus.training.rewriting;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.NgramFeatures;
import dev.ductus.language.NgramModel;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.learning.SparseRegression;
import java.util.ArrayList;
import java.util.List;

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

  /** Returns a model of the log odds of toxicity, for {@link AbuseLexicon#impartial} text. */
  public static NgramModel toxicity(StyleCorpora corpora, Operators kit) {
    AbuseLexicon abuse = AbuseLexicon.of(kit);
    List<Rated> training = new ArrayList<>(corpora.toxicity());
    // Some published rewrites still swear, and would teach that swearing is civil.
    training.removeIf(
        rated ->
            rated.value() == 0
                && abuse.find(rated.text()).stream()
                    .anyMatch(hit -> hit.kind() != AbuseLexicon.Kind.HARSH));
    return NgramModel.fit(
        NgramFeatures.CHARACTERS_AND_WORDS,
        training.stream().map(Rated::text).map(abuse::impartial).toList(),
        Lists.transform(training, Rated::value),
        SparseRegression.logistic(0.5));
  }
}
