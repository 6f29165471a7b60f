package dev.ductus.transformers.style;

import com.google.common.collect.Maps;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Morphology;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.language.tone.Sentiment;
import dev.ductus.language.tone.Sentiment.Opinion;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns blame into praise, or praise into blame, and leaves the facts around them. */
final class Stance implements Style {
  /** A sentence with no word of judgement is left alone unless it leans this far the wrong way. */
  private static final double IMPLIED = 0.6;

  private static final double CLEAR = 0.3;
  private static final double FOR_CLARITY = 0.3;
  private static final double PER_LEFTOVER = 0.15;

  private final Context context;
  private final boolean positive;
  private final Detector polarity;

  Stance(Context context, boolean positive) {
    this.context = context;
    this.positive = positive;
    this.polarity = context.detector("polarity");
  }

  @Override
  public String id() {
    return positive ? "positive" : "negative";
  }

  @Override
  public boolean keepsStance() {
    return false;
  }

  @Override
  public List<Need> needs(Document document, List<Span> sentences) {
    List<String> texts =
        sentences.stream().map(span -> Detokenizer.natural(span.of(document.text()))).toList();
    List<Double> levels = levels(texts);
    // A text with no opinion either way is not yet in the style, but no one sentence is to blame.
    double implied = texts.size() == 1 ? -CLEAR : IMPLIED;
    List<Need> needs = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      boolean wrong =
          contrary(texts.get(i)).isEmpty() ? levels.get(i) < -implied : levels.get(i) < IMPLIED;
      needs.add(wrong && texts.get(i).matches("(?s).*\\p{L}.*") ? Need.REWRITE : Need.NOTHING);
    }
    return needs;
  }

  /** Returns how far each sentence leans towards this style, from -1 to 1. */
  private List<Double> levels(List<String> sentences) {
    List<Detection> detections = polarity.detectAll(sentences.stream().map(Document::of).toList());
    return detections.stream()
        .map(d -> (positive ? 1 : -1) * d.score("polarity").asDouble().orElse(0))
        .toList();
  }

  private List<Opinion> contrary(String sentence) {
    return Sentiment.of(context).find(sentence).stream()
        .filter(opinion -> opinion.isPositive() != positive)
        .toList();
  }

  @Override
  public List<Site> sites(String sentence) {
    return contrary(sentence).stream()
        .filter(opinion -> opinion.negator().isEmpty())
        .map(Opinion::site)
        .toList();
  }

  @Override
  public List<String> drafts(Passage passage) {
    String sentence = passage.plain();
    Negation negation = new Negation(context.analyzer(), Morphology.of(context));
    String affirmed = affirm(sentence);
    List<Site> sites = sites(affirmed);
    List<String> drafts = new ArrayList<>();
    List<String> swapped = Phrasing.variants(affirmed, sites);
    drafts.add(swapped.get(0));
    if (positive) {
      drafts.add(negation.removeAll(swapped.get(0)));
    } else if (sites.size() <= 1) {
      negation.add(sentence).ifPresent(drafts::add);
    }
    if (positive && sites.size() <= 1 && affirmed.equals(sentence)) {
      negation.add(sentence).ifPresent(drafts::add);
    }
    drafts.addAll(swapped.subList(1, swapped.size()));
    return drafts;
  }

  /** Undoes the negations that turn a judgement the wrong way, as in "not good". */
  private String affirm(String sentence) {
    List<Span> negators =
        contrary(sentence).stream()
            .flatMap(opinion -> opinion.negator().stream())
            .distinct()
            .toList();
    return new Negation(context.analyzer(), Morphology.of(context)).remove(sentence, negators);
  }

  @Override
  public String polish(Passage passage, String draft) {
    String affirmed = affirm(draft);
    List<Replacement> rest = Phrasing.usual(sites(affirmed));
    return Phrasing.apply(affirmed, rest);
  }

  @Override
  public boolean offers(String word) {
    return Sentiment.of(context).offers(word);
  }

  @Override
  public List<Verdict> judge(List<String> sentences, List<String> drafts) {
    List<String> all = Stream.concat(sentences.stream(), drafts.stream()).distinct().toList();
    Iterator<Double> next = levels(all).iterator();
    Map<String, Double> levels = Maps.toMap(all, unused -> next.next());
    List<Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      double level = levels.getOrDefault(drafts.get(i), 0.0);
      // A plain fact has no opinion to reverse, so a draft of one could only falsify it.
      boolean judged =
          !contrary(sentences.get(i)).isEmpty()
              || levels.getOrDefault(sentences.get(i), 0.0) < -CLEAR;
      double merit = FOR_CLARITY * level - PER_LEFTOVER * contrary(drafts.get(i)).size();
      verdicts.add(new Verdict(judged && level >= CLEAR, level >= CLEAR, merit));
    }
    return verdicts;
  }
}
