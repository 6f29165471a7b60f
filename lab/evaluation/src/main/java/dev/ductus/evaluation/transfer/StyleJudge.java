package dev.ductus.evaluation.transfer;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.NgramFeatures;
import dev.ductus.language.NgramModel;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.learning.SparseRegression;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A target style, and the judge of whether a rewrite has it. Each judge is fitted afresh. */
public enum StyleJudge {
  /** Logistic regression on n-grams of Jigsaw and ParaDetox finds the rewrite not toxic. */
  CIVIL,
  /** Ridge regression on character n-grams of Pavlick's sentences rises by a point. */
  FORMAL,
  /** The same falls by a point. */
  INFORMAL,
  /** Logistic regression on n-grams of Yelp, and DistilBERT tuned on SST-2, both say so. */
  POSITIVE,
  /** The same two both say so. */
  NEGATIVE;

  private static final String SST2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english";

  /** Returns whether each rewrite has this style. */
  List<Boolean> judge(
      List<String> sources, List<String> rewrites, StyleCorpora corpora, Operators kit) {
    IntStream each = IntStream.range(0, rewrites.size());
    List<String> lower = rewrites.stream().map(Detokenizer::lower).toList();
    if (this == CIVIL) {
      NgramModel toxic = classifier(corpora.toxicity(), Detokenizer::lower);
      return lower.stream().map(text -> toxic.score(text) < 0).toList();
    }
    if (this == FORMAL || this == INFORMAL) {
      List<Rated> rated = corpora.formality().stream().filter(r -> !r.isHeldOut()).toList();
      NgramModel formal =
          NgramModel.fit(
              NgramFeatures.CHARACTERS,
              Lists.transform(rated, Rated::text),
              Lists.transform(rated, Rated::value),
              SparseRegression.ridge(2));
      int sign = this == FORMAL ? 1 : -1;
      return each.mapToObj(
              i ->
                  sign
                          * (formal.score(Detokenizer.natural(rewrites.get(i)))
                              - formal.score(Detokenizer.natural(sources.get(i))))
                      >= 1)
          .toList();
    }
    List<Rated> yelp = new ArrayList<>(corpora.lines("yelp/train.pos.txt", 1, 1));
    yelp.addAll(corpora.lines("yelp/train.neg.txt", 0, 1));
    NgramModel praise = classifier(yelp, text -> text);
    TextClassifier second = TextClassifier.load(kit, SST2, Precision.FULL);
    List<float[]> shares = second.classify(lower);
    int label = second.labels().indexOf(name());
    return each.mapToObj(
            i ->
                (praise.score(lower.get(i)) > 0) == (this == POSITIVE)
                    && shares.get(i)[label] > 0.5)
        .toList();
  }

  private static NgramModel classifier(List<Rated> rated, UnaryOperator<String> view) {
    return NgramModel.fit(
        NgramFeatures.CHARACTERS_AND_WORDS,
        rated.stream().map(Rated::text).map(view).toList(),
        Lists.transform(rated, Rated::value),
        SparseRegression.logistic(0.5));
  }
}
