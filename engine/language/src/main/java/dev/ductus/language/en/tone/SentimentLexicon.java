package dev.ductus.language.en.tone;

import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.Morphology;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds words of praise and blame, and knows their opposites. It is immutable. */
public final class SentimentLexicon {
  /**
   * A word or phrase that judges.
   *
   * @param site where it stands, with its opposites
   * @param negator the word that negates it, if one does
   */
  public record Opinion(SubstitutionTable.Site site, Optional<Span> negator) {
    /** Returns whether it is praise, once negation is counted. */
    public boolean isPositive() {
      return (site.side() == SubstitutionTable.Side.LEFT) == negator.isEmpty();
    }
  }

  /** A negator, then up to four words with no mark or conjunction that would end its scope. */
  private static final Pattern NEGATED =
      Pattern.compile(
          "(?i)\\b(not(?! only| just| to"
              + " mention)|never|no|nothing|none|hardly|barely|without|neither|nor"
              + "|cannot|\\w+n't|(?:do|does|did|is|was|are|were|wo|ca|would|could)nt)(?:"
              + " (?!(?:but|and|because|so|when|if|which|until|since|than|more|though)\\b)[\\w']+){0,4}"
              + " $");

  private static final int REACH = 70;

  private final SubstitutionTable opposites;

  private SentimentLexicon(Morphology morphology) {
    opposites =
        new SubstitutionTable(
            BundledResource.lines(SentimentLexicon.class, "polarity.swaps"), morphology);
  }

  /** Returns the toolkit's one instance. */
  public static SentimentLexicon of(Operators kit) {
    Morphology morphology = Morphology.of(kit);
    return kit.shared(SentimentLexicon.class, "english", () -> new SentimentLexicon(morphology));
  }

  /** Returns the opinions of a text with straight apostrophes, in order. */
  public List<Opinion> find(String text) {
    return opposites.find(text, SubstitutionTable.Side.values()).stream()
        .map(site -> new Opinion(site, negator(text, site.span())))
        .toList();
  }

  private static Optional<Span> negator(String text, Span site) {
    Matcher before = NEGATED.matcher(text).region(Math.max(0, site.start() - REACH), site.start());
    boolean ownNegation = site.of(text).matches("(?is).*(?:\\b(?:not|never|no)\\b|n't).*");
    return !ownNegation && before.useTransparentBounds(true).find()
        ? Optional.of(new Span(before.start(1), before.end(1)))
        : Optional.empty();
  }

  /** Returns whether a lower-case word is part of some opposite. */
  public boolean offers(String word) {
    return opposites.offers(word);
  }
}
