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
   * @param idiomatic whether its wording hides its sense, as "anything but clean" does
   */
  public record Opinion(SubstitutionTable.Site site, Optional<Span> negator, boolean idiomatic) {
    /** Returns whether it is praise, once negation is counted. */
    public boolean isPositive() {
      return (site.side() == SubstitutionTable.Side.LEFT) == negator.isEmpty();
    }
  }

  /** A negator, then up to four words with no mark or conjunction that would end its scope. */
  private static final Pattern NEGATED =
      Pattern.compile(
          "(?i)\\b(not(?! only| just| to"
              + " mention)|never|no|nothing|none|hardly|barely|scarcely|without|neither|nor|cannot|\\w+n't|(?:do|does|did|is|was|are|were|wo|ca|would|could)nt|nobody)(?:"
              + " one)?(?:"
              + " (?!(?:but|and|because|so|when|if|which|until|since|than|though)\\b)[\\w']+){0,4}"
              + " $");

  /** A denial in other words, which reaches only the judgement that follows it. */
  private static final Pattern DENIED =
      Pattern.compile(
          "(?i)\\b(anything but|far from|less than|nowhere near|the opposite of|a long way from"
              + "|a far cry from|by no means|in no way)(?: (?:being|an?|the|my|very|as))* $");

  /** A negative word that strengthens what follows: "no doubt the best", "never had a worse". */
  private static final Pattern STRESSED =
      Pattern.compile(
          "(?i)\\b(?:(?:without(?: a| any)?(?: shadow of a)?|no)"
              + " (?:doubt|question|fail|exception|hesitation|wonder)|never"
              + " (?:fail|cease)(?:s|e?d)? to|nothing (?:short of|less"
              + " than)|(?:can't|cannot|couldn't) believe how|(?:never|not)"
              + " (?:been|had|seen|felt|eaten|tasted|met)"
              + " (?:so|such)|(?:none|never|nothing|nowhere)(?: \\w+){0,2} as)(?:"
              + " (?!not|never|no\\b)\\w++(?!'t)){0,4} $");

  private static final Pattern UNSURPASSED =
      Pattern.compile(
          "(?i)\\b(?:(?:(?:could|can|wo|will|would|ca)(?: ?not|n'?t| hardly)|never|(?:have|'ve)(?:"
              + " not|n't))(?: \\w+ly| ever| have)*"
              + " (?:be|been|find|found|had|have|seen|eaten|tasted|met|meet|felt|stayed"
              + " (?:in|at)|(?:ask|asked|hope|hoped|wish|wished) for|imagine|think"
              + " of|get|buy|owned|used|read|received|experienced)|(?:doesn't|does not)"
              + " get|there(?: is|'s) no(?:thing)?|nothing (?:is|could be)|(?:nobody|no one)"
              + " (?:does it|makes|is))(?: (?:an?|any|much|anything|anyone|anywhere))* (?:more"
              + " \\S+|better|worse|\\w{3,}er)$");

  private static final Pattern NEGATIVE_WORD =
      Pattern.compile("(?i)\\b(?:(?:can)?not|never|no)\\b|n't");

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
        .map(site -> opinion(text, site))
        .toList();
  }

  private static Opinion opinion(String text, SubstitutionTable.Site site) {
    Span span = site.span();
    if (NEGATIVE_WORD.matcher(span.of(text)).find()
        || upTo(span.start(), STRESSED, text).find()
        || upTo(span.end(), UNSURPASSED, text).find()) {
      return new Opinion(site, Optional.empty(), true);
    }
    Matcher denied = upTo(span.start(), DENIED, text);
    if (denied.find()) {
      return new Opinion(site, Optional.of(new Span(denied.start(1), denied.end(1))), true);
    }
    Matcher negated = upTo(span.start(), NEGATED, text);
    return new Opinion(
        site,
        negated.find() ? Optional.of(new Span(negated.start(1), negated.end(1))) : Optional.empty(),
        false);
  }

  private static Matcher upTo(int end, Pattern pattern, String text) {
    return pattern.matcher(text).region(Math.max(0, end - REACH), end).useTransparentBounds(true);
  }

  /** Returns whether a lower-case word is part of some opposite. */
  public boolean offers(String word) {
    return opposites.offers(word);
  }
}
