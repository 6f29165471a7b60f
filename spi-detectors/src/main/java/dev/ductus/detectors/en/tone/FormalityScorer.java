package dev.ductus.detectors.en.tone;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Rates each sentence, and gives their mean by length. */
final class FormalityScorer extends ToneDetector {
  FormalityScorer(Context context) {
    super(context, "formality");
  }

  @Override
  public Detection detect(Document document) {
    return unreadable(document).orElseGet(() -> rate(document));
  }

  private Detection rate(Document document) {
    List<Span> sentences = context.analyzer().sentenceSpans(document);
    double length = sentences.stream().mapToInt(Span::length).sum();
    List<Evidence> evidence = new ArrayList<>();
    for (Span sentence : sentences) {
      double rating =
          Math.max(
              -3,
              Math.min(3, model(label).score(Detokenizer.natural(sentence.of(document.text())))));
      String kind = rating < 0 ? "An informal sentence" : "A formal sentence";
      evidence.add(
          new Evidence(label, kind, rating * sentence.length() / length, List.of(sentence)));
    }
    evidence.sort(Comparator.comparingDouble(item -> -Math.abs(item.weight())));
    return Detection.of(label, Score.of(evidence.stream().mapToDouble(Evidence::weight).sum()))
        .withEvidence(evidence);
  }
}
