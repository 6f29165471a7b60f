package dev.ductus.metrics.en.meaning;

import com.google.common.collect.ImmutableMultiset;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.metrics.en.meaning.LemmaAlignment.Side;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What pairs with the same words cannot teach: negation, quantity, opposites and lost content. */
record MeaningRules(WordNet wordNet, Morphology morphology) {
  private static final double CONTRADICTED = 0.02;
  private static final double SHIFTED = 0.2;

  /** Each list is a scale, and words on different steps of one say different things. */
  private static final List<List<Set<String>>> SCALES =
      List.of(
          scale(
              "all every each both everyone everybody everything",
              "most majority",
              "many numerous",
              "some someone somebody something several",
              "few"),
          scale(
              "always", "usually typically normally", "often frequently", "sometimes occasionally"),
          scale("more over above", "less fewer under below"),
          scale("most", "least"),
          scale("before prior", "after following"),
          scale("and", "or"),
          scale("for", "against"),
          scale("i", "you", "he", "she", "we"));

  private static List<Set<String>> scale(String... steps) {
    return List.of(steps).stream().map(step -> Set.of(step.split(" "))).toList();
  }

  /** Returns the highest score that the pair may get. */
  double ceiling(LemmaAlignment pair) {
    Commitments before = commitments(pair.source);
    Commitments after = commitments(pair.rewrite);
    List<Token> lost = strays(pair.source);
    List<Token> gained = strays(pair.rewrite);
    if (before.negations() != after.negations()
        || !before.numbers().equals(after.numbers())
        || movesNegation(pair.source, pair.rewrite)
        || lost.stream().anyMatch(was -> gained.stream().anyMatch(now -> clash(was, now)))) {
      return CONTRADICTED;
    }
    boolean unclear =
        Stream.concat(lost.stream(), gained.stream()).anyMatch(t -> t.text().equals("'d"));
    if ((!unclear && !modals(pair.source).equals(modals(pair.rewrite)))
        || swapsTwo(pair.source, pair.rewrite)
        || (lost.stream().anyMatch(MeaningRules::isName)
            && gained.stream().anyMatch(MeaningRules::isName))) {
      return SHIFTED;
    }
    return Math.min(coverage(pair.source, lost, gained), coverage(pair.rewrite, gained, lost));
  }

  private static Commitments commitments(Side side) {
    return Commitments.of(
        side.tokens().stream().map(MeaningRules::spell).collect(Collectors.joining(" ")));
  }

  /** "N't" is no word once it stands apart from its verb. */
  private static String spell(Token token) {
    return token.pos() == PartOfSpeech.PART ? token.lemma() : token.text();
  }

  private static ImmutableMultiset<String> modals(Side side) {
    ImmutableMultiset.Builder<String> modals = ImmutableMultiset.builder();
    side.tokens().stream()
        .filter(token -> token.pos() == PartOfSpeech.AUX)
        .forEach(token -> modals.addAll(Commitments.of(token.lemma()).modals()));
    return modals.build();
  }

  private static List<Token> strays(Side side) {
    return IntStream.range(0, side.size())
        .filter(i -> side.partners()[i] < 0)
        .mapToObj(side.tokens()::get)
        .toList();
  }

  /** Whether some word that both texts have is negated in only one. */
  private static boolean movesNegation(Side here, Side there) {
    return IntStream.range(0, here.size())
            .filter(i -> here.partners()[i] >= 0 && isContent(here.tokens().get(i)))
            .filter(i -> isNegated(here, i) != isNegated(there, here.partners()[i]))
            .count()
        > 1;
  }

  private static boolean isNegated(Side side, int index) {
    for (int i = index - 1; i >= 0 && side.tokens().get(i).isWord(); i--) {
      if (side.lemma(i).equals("not") || side.lemma(i).equals("never")) {
        return true;
      } else if (isContent(side.tokens().get(i))) {
        return false;
      }
    }
    return false;
  }

  private boolean clash(Token first, Token second) {
    for (List<Set<String>> scale : SCALES) {
      int from = step(scale, first);
      int to = step(scale, second);
      if (from >= 0 && to >= 0) {
        return from != to;
      }
    }
    return isContent(first)
        && lemmas(first).anyMatch(a -> lemmas(second).anyMatch(b -> wordNet.areOpposed(a, b)));
  }

  /** The tagger can take "rose" and "fell" for nouns. */
  private Stream<String> lemmas(Token token) {
    return Stream.concat(
        Stream.of(token.lemma()),
        morphology.readings(token.text(), PartOfSpeech.VERB).stream()
            .map(Morphology.Reading::lemma));
  }

  /**
   * Whether two words traded places, other than in a list or around "is", and nothing else moved.
   */
  private static boolean swapsTwo(Side here, Side there) {
    int[] differ =
        IntStream.range(0, here.size())
            .filter(i -> !here.lemma(i).equalsIgnoreCase(there.lemma(i)))
            .toArray();
    return differ.length == 2
        && differ[1] - differ[0] > 1
        && here.lemma(differ[0]).equalsIgnoreCase(there.lemma(differ[1]))
        && here.lemma(differ[1]).equalsIgnoreCase(there.lemma(differ[0]))
        && IntStream.range(differ[0] + 1, differ[1])
            .noneMatch(i -> here.lemma(i).matches("and|or|,|be"));
  }

  private static int step(List<Set<String>> scale, Token token) {
    return IntStream.range(0, scale.size())
        .filter(i -> scale.get(i).contains(token.lemma().toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElse(-1);
  }

  /** Falls from 1 to a half as a quarter of the content words go with no synonym in their place. */
  private double coverage(Side side, List<Token> missing, List<Token> others) {
    double content = side.tokens().stream().filter(MeaningRules::isContent).count();
    double unexplained =
        missing.stream()
            .filter(MeaningRules::isContent)
            .filter(token -> others.stream().noneMatch(other -> areAkin(token, other)))
            .count();
    return Math.max(0, 1 - 2 * unexplained / Math.max(1, content));
  }

  private boolean areAkin(Token first, Token second) {
    return first.lemma().regionMatches(true, 0, second.lemma(), 0, 5)
        || wordNet.senses(first.lemma(), first.pos()).stream()
            .anyMatch(sense -> sense.synonyms().contains(second.lemma()));
  }

  private static boolean isName(Token token) {
    return token.pos() == PartOfSpeech.PROPN;
  }

  private static boolean isContent(Token token) {
    return isName(token)
        || (WordNet.CLASSES.contains(token.pos()) && !StopWords.contains(token.lemma()));
  }
}
