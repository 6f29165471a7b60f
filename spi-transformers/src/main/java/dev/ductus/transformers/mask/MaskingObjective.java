package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.StyleRatio;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.en.syntax.EditContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What is known of the author, and so how much each edit hides them. */
final class MaskingObjective {
  /** With fewer known words than this, chance is hard to tell from habit. */
  private static final int FEW_WORDS = 500;

  /** Each attacker's say in a gain, where the style ratio's is 1. */
  private static final double ATTACKER_WEIGHT = 0.4;

  /** What breaking up a pet phrase gains. A colleague would know it, whatever the counts say. */
  private static final double PET_PHRASE = 6;

  /**
   * Every word was the writer's choice, so replacing any gains something that the counts miss: a
   * nat with no known texts, and half of one with this many known words.
   */
  private static final double HALF_KNOWN = 3000;

  /** The log10 ratio below which an attacker is taken to have lost the author. */
  private static final double LOW_RISK = -0.5;

  private static final String AUTHOR = "author";

  private final Operators kit;
  private final double knownWords;
  private final List<Detector> attackers;
  private final Optional<StyleRatio> ratio;
  private final Optional<Detector> phraseFinder;

  /** Each attacker knows only the author and a population, so no edit pulls towards one person. */
  MaskingObjective(Operators kit, Author author, List<Detector> attackers) {
    Fingerprint known = Fingerprint.of(author, kit.analyzer());
    this.kit = kit;
    this.knownWords = known.total(Trait.WORDS);
    this.attackers =
        knownWords > 0
            ? attackers.stream().map(attacker -> attacker.fit(Corpus.of(AUTHOR, author))).toList()
            : List.of();
    this.ratio =
        knownWords > 0 ? Optional.of(StyleRatio.of(known, Background.of(kit))) : Optional.empty();
    this.phraseFinder =
        OperatorLookup.detectors(List.of(), List.of("identifiers"), kit).stream()
            .findFirst()
            .map(id -> kit.detector(id, Options.of("kinds", "pet-phrase")))
            .map(finder -> finder.fit(Corpus.of(AUTHOR, author)));
  }

  Optional<String> warning() {
    if (knownWords == 0) {
      return Optional.of(
          "With no known texts, the habits come from this text alone: it protects less, and the"
              + " risk cannot be measured");
    }
    return Optional.of(
            "The known texts have under " + FEW_WORDS + " words: more would protect better")
        .filter(unused -> knownWords < FEW_WORDS);
  }

  /** Returns how far any stretch of a document points to the author, in nats. */
  ToDoubleFunction<String> exposure(Document document) {
    return ratio.orElseGet(
            () ->
                StyleRatio.ofTextItself(
                    Fingerprint.of(document, kit.analyzer()), Background.of(kit)))
        ::score;
  }

  /** Returns whether the attackers all point away from the author, and no pet phrase is left. */
  boolean isMetBy(Document masked) {
    return !attackers.isEmpty()
        && petPhrases(masked).isEmpty()
        && attackers.stream()
            .allMatch(one -> one.detect(masked).score(AUTHOR).asDouble().orElse(0) < LOW_RISK);
  }

  private List<Span> petPhrases(Document document) {
    return phraseFinder.stream()
        .flatMap(finder -> finder.detect(document).evidence().stream())
        .flatMap(phrase -> phrase.spans().stream())
        .toList();
  }

  /** Returns each edit's gain, in the style ratio's nats. */
  double[] gains(Document document, List<Edit> edits) {
    ToDoubleFunction<String> style = exposure(document);
    double[] gains =
        edits.stream()
            .map(edit -> EditContext.around(document.text(), edit))
            .mapToDouble(w -> style.applyAsDouble(w.before()) - style.applyAsDouble(w.after()))
            .toArray();
    double scale = spread(gains);
    for (Detector attacker : attackers) {
      double[] more =
          attacker.effects(document, AUTHOR, edits).stream()
              .mapToDouble(effect -> -effect.asDouble().orElse(0))
              .toArray();
      double weight = spread(more) > 0 ? ATTACKER_WEIGHT * scale / spread(more) : 0;
      Arrays.setAll(gains, i -> gains[i] + weight * more[i]);
    }
    List<Span> phrases = petPhrases(document);
    double anyWord = HALF_KNOWN / (HALF_KNOWN + knownWords);
    for (int i = 0; i < gains.length; i++) {
      for (Replacement part : edits.get(i).parts()) {
        gains[i] += anyWord * Words.spans(part.span().of(document.text())).size();
      }
      if (edits.get(i).parts().stream()
          .anyMatch(p -> phrases.stream().anyMatch(p.span()::overlaps))) {
        gains[i] = Math.max(0, gains[i]) + PET_PHRASE;
      }
    }
    return gains;
  }

  private static double spread(double[] values) {
    return Arrays.stream(values).map(Math::abs).average().orElse(0);
  }
}
