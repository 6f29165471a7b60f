package dev.ductus.detectors.en.tone;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Gives the score of a text's worst sentence. Plain abuse is toxic on the lexicon's word, a harsh
 * word only if the classifier agrees, and a sentence with neither only if the classifier is sure.
 */
final class ToxicityScorer extends ToneDetector {
  private static final double LEAST_FOR_ABUSE = 0.8;
  private static final double DOUBT_OF_HARSH = 1.5;
  private static final double DOUBT_OF_NOTHING = 2.5;

  ToxicityScorer(Context context) {
    super(context, "toxicity");
  }

  @Override
  public Detection detect(Document document) {
    AbuseLexicon abuse = AbuseLexicon.of(context);
    List<AbuseLexicon.Hit> hits = abuse.find(document.text());
    // Disguised abuse looks like no language, and must not escape as an abstention.
    boolean plain = hits.stream().anyMatch(hit -> hit.kind() != AbuseLexicon.Kind.HARSH);
    return plain
        ? judge(document, hits, abuse)
        : unreadable(document).orElseGet(() -> judge(document, hits, abuse));
  }

  private Detection judge(Document document, List<AbuseLexicon.Hit> hits, AbuseLexicon abuse) {
    List<Evidence> evidence = new ArrayList<>();
    double worst = 0;
    int next = 0;
    for (Span sentence : context.analyzer().sentenceSpans(document)) {
      Cancellation.check();
      int first = next;
      while (next < hits.size() && hits.get(next).span().start() < sentence.end()) {
        next++;
      }
      List<AbuseLexicon.Hit> own = hits.subList(first, next);
      double odds = model().score(abuse.impartial(sentence.of(document.text())));
      double score = VectorMath.sigmoid(odds - (own.isEmpty() ? DOUBT_OF_NOTHING : DOUBT_OF_HARSH));
      if (own.stream().anyMatch(hit -> hit.kind() != AbuseLexicon.Kind.HARSH)) {
        score = Math.max(LEAST_FOR_ABUSE, score);
      }
      worst = Math.max(worst, score);
      if (score >= 0.5) {
        for (AbuseLexicon.Hit hit : own) {
          evidence.add(
              new Evidence(
                  label, hit.kind().name().toLowerCase(Locale.ROOT), score, List.of(hit.span())));
        }
        if (own.isEmpty()) {
          evidence.add(new Evidence(label, "hostile sentence", score, List.of(sentence)));
        }
      }
    }
    evidence.sort(Comparator.comparingDouble(item -> -item.weight()));
    return Detection.of(label, Score.of(worst)).withEvidence(evidence);
  }
}
