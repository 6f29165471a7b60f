package dev.ductus.detectors.en.tone;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SentimentLexicon;
import dev.ductus.learning.VectorMath;
import dev.ductus.models.BatchDetector;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Weighs each sentence's words of praise and blame, and on the neural path asks a model too. */
final class PolarityScorer extends ToneDetector implements BatchDetector {
  private static final double PER_OPINION = 1.2;
  private static final int LONGEST = 400;

  PolarityScorer(Context context) {
    super(context, "polarity");
  }

  @Override
  public List<Detection> detectAll(List<Document> documents) {
    List<Optional<Detection>> abstentions = documents.stream().map(this::unreadable).toList();
    List<List<Span>> passages = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      Document document = documents.get(i);
      passages.add(abstentions.get(i).isPresent() ? List.of() : passages(document));
      passages.get(i).forEach(span -> texts.add(Detokenizer.lower(span.of(document.text()))));
    }
    NeuralAttempt<List<Double>> odds =
        NeuralAttempt.of(
            context.settings(),
            label,
            "Polarity was judged by the classic path",
            () -> askModel(texts),
            () -> Collections.nCopies(texts.size(), 0.0));
    Iterator<Double> next = odds.value().iterator();
    List<Detection> detections = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      Detection detection =
          abstentions.get(i).isPresent()
              ? abstentions.get(i).get()
              : weigh(documents.get(i), passages.get(i), next);
      detections.add(odds.report(detection));
    }
    return List.copyOf(detections);
  }

  /** Returns the network's log odds that each sentence is positive. */
  private List<Double> askModel(List<String> sentences) {
    return ToneNetwork.of(label, context).score(sentences).stream().map(odds -> odds[0]).toList();
  }

  /** Returns the sentences, with any that is too long for the model in equal parts. */
  private List<Span> passages(Document document) {
    List<Span> passages = new ArrayList<>();
    for (Span sentence : context.analyzer().sentenceSpans(document)) {
      long parts = (sentence.length() + LONGEST - 1L) / LONGEST;
      for (long i = 0; i < parts; i++) {
        passages.add(
            new Span(
                    (int) (sentence.length() * i / parts),
                    (int) (sentence.length() * (i + 1) / parts))
                .shift(sentence.start()));
      }
    }
    return passages;
  }

  private Detection weigh(Document document, List<Span> passages, Iterator<Double> modelOdds) {
    List<Evidence> evidence = new ArrayList<>();
    double sum = 0;
    for (Span passage : passages) {
      List<SentimentLexicon.Opinion> opinions =
          SentimentLexicon.of(context).find(passage.of(document.text()).replace('’', '\''));
      double byModel = modelOdds.next();
      // The model takes an idiom at its word.
      double odds = opinions.stream().anyMatch(SentimentLexicon.Opinion::idiomatic) ? 0 : byModel;
      for (SentimentLexicon.Opinion opinion : opinions) {
        double weight = opinion.isPositive() ? PER_OPINION : -PER_OPINION;
        Span span =
            opinion.negator().map(opinion.site().span()::union).orElse(opinion.site().span());
        evidence.add(
            new Evidence(
                label,
                weight > 0 ? "praise" : "blame",
                weight,
                List.of(span.shift(passage.start()))));
        odds += weight;
      }
      sum += 2 * VectorMath.sigmoid(odds) - 1;
    }
    return Detection.of(label, Score.of(sum / Math.max(1, passages.size()))).withEvidence(evidence);
  }
}
