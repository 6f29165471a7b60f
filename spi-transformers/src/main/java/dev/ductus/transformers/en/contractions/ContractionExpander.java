package dev.ductus.transformers.en.contractions;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Morphology;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Expands the contractions of one sentence. Where "'s" or "'d" could be two words, it stays. */
final class ContractionExpander {
  static final Reason REASON = new Reason("contractions/expand", "Expands a contraction");

  private static final Map<String, String> PLAIN =
      Map.of("'m", "am", "'re", "are", "'ve", "have", "'ll", "will");
  private static final Map<String, String> STEMS =
      Map.of("ca", "can", "wo", "will", "sha", "shall");
  private static final TokenPattern AUXILIARY =
      parse(
          "do|does|did|is|are|was|were|has|have|had|ca|wo|sha|could|would|should|must|might|need");
  private static final TokenPattern HOST =
      parse("he|she|it|that|there|here|what|who|where|how|everything|nothing|something");
  private static final TokenPattern PRONOUN = parse("@nominative|you|it|there");
  private static final TokenPattern CLAUSE_START = parse("( ^ / @break|why|CCONJ )");
  private static final TokenPattern SUBJECT_NEXT =
      parse("( @nominative / you|it|there|that|this|DET|@possessive|PROPN )");
  private static final TokenPattern ADVERBS = parse("ADV|not|never|just|all*");
  private static final TokenPattern OBJECT =
      parse("( @accusative|that|this|something|nothing|everything|PROPN / DET|@possessive|NUM )");
  private static final TokenPattern MODIFIED_NOUN = parse("ADJ+ NOUN");
  private static final TokenPattern ASKS_WITH_DOES = parse("@subject VERB&BASE");

  /** Participles that follow "has" and hardly ever "is". */
  private static final Set<String> ONLY_PERFECT =
      Set.of(
          "been got gotten had become come happened arrived died seemed existed occurred gone"
              .split(" "));

  /**
   * Participles after which a noun does not show that the verb is active, as it may be a subject.
   */
  private static final Set<String> TAKE_TWO =
      Set.of(
          ("called named considered given told asked offered paid shown labeled deemed said thought"
               + " believed known assumed hoped feared expected claimed argued reported estimated"
               + " understood agreed")
              .split(" "));

  private final TaggedSentence sentence;
  private final Morphology morphology;

  ContractionExpander(TaggedSentence sentence, Morphology morphology) {
    this.sentence = sentence;
    this.morphology = morphology;
  }

  Optional<Edit> at(int index) {
    if (!sentence.isAttached(index) || !sentence.token(index - 1).isWord()) {
      return Optional.empty();
    }
    String clitic = sentence.word(index);
    Optional<String> full =
        switch (clitic) {
          case "'s" -> resolveS(index);
          case "'d" -> resolveD(index);
          default -> Optional.ofNullable(PLAIN.get(clitic));
        };
    if (clitic.equals("n't") && AUXILIARY.startsAt(sentence, index - 1)) {
      return negative(index);
    }
    return full.map(word -> Edit.of(sentence.token(index).span(), " " + word, REASON));
  }

  private Optional<Edit> negative(int index) {
    String stem = sentence.word(index - 1);
    String verb = Casing.like(sentence.token(index - 1).text(), STEMS.getOrDefault(stem, stem));
    Span both = sentence.span(index - 1, index + 1);
    boolean asks = sentence.word(sentence.size() - 1).contains("?");
    boolean inverted =
        SUBJECT_NEXT.startsAt(sentence, index + 1)
            && (CLAUSE_START.endsAt(sentence, index - 1)
                || (asks && PRONOUN.startsAt(sentence, index + 1)));
    if (!inverted) {
      return Optional.of(Edit.of(both, verb + (stem.equals("ca") ? "not" : " not"), REASON));
    }
    // "Don't you see?" becomes "Do you not see?", and "aren't I" has no such form.
    if (!asks
        || !PRONOUN.startsAt(sentence, index + 1)
        || sentence.splitsWord(index + 2)
        || (stem.equals("are") && sentence.word(index + 1).equals("i"))) {
      return Optional.empty();
    }
    int end = sentence.token(index + 1).span().end();
    return Optional.of(
        new Edit(
            List.of(new Replacement(both, verb), new Replacement(new Span(end, end), " not")),
            REASON));
  }

  private Optional<String> resolveS(int index) {
    if (sentence.word(index - 1).equals("let")) {
      return Optional.of("us");
    }
    int next = skipAdverbs(index + 1);
    if (!HOST.startsAt(sentence, index - 1) || next >= sentence.size() || isStrayIts(index)) {
      return Optional.empty();
    }
    String word = sentence.word(next);
    boolean asks = sentence.word(index - 1).matches("what|where|how|who");
    if (asks && (ASKS_WITH_DOES.startsAt(sentence, next) || hasLaterParticiple(next))) {
      return Optional.empty();
    }
    if (ONLY_PERFECT.contains(word) && !word.equals("gone")) {
      return Optional.of("has");
    }
    if (sentence.token(next).pos() == PartOfSpeech.ADJ && !word.endsWith("ed")) {
      return word.equals("gone") ? Optional.empty() : Optional.of("is");
    }
    Set<Form> forms = verbForms(word);
    if (!forms.contains(Form.PAST_PARTICIPLE)) {
      return Optional.of("is");
    }
    if (OBJECT.startsAt(sentence, next + 1)
        && !TAKE_TWO.contains(word)
        && !sentence.word(next + 1).equals("that")) {
      return Optional.of("has");
    }
    boolean passive =
        sentence.word(next + 1).equals("by")
            || word.matches("supposed|based|called|tired|interested|worried|scared|excited|bound");
    return passive ? Optional.of("is") : Optional.empty();
  }

  /** Many writers put "it's" for "its", which must not become "it is". */
  private boolean isStrayIts(int index) {
    if (!sentence.word(index - 1).equals("it")) {
      return false;
    }
    PartOfSpeech before = index < 2 ? PartOfSpeech.X : sentence.token(index - 2).pos();
    boolean bareNoun =
        index + 1 < sentence.size()
            && sentence.token(index + 1).pos() == PartOfSpeech.NOUN
            && !sentence.word(index + 1).matches("time|fun|kind|sort|nonsense|part|worth");
    return bareNoun
        || (before == PartOfSpeech.VERB && MODIFIED_NOUN.startsAt(sentence, index + 1))
        || sentence.word(index + 1).equals("own")
        || (before == PartOfSpeech.ADP && !sentence.word(index - 2).matches("like|as|than|up|out"));
  }

  private boolean hasLaterParticiple(int from) {
    return from + 1 < sentence.size()
        && PRONOUN.startsAt(sentence, from)
        && verbForms(sentence.word(from + 1)).contains(Form.PAST_PARTICIPLE);
  }

  private Optional<String> resolveD(int index) {
    if (!PRONOUN.startsAt(sentence, index - 1) && !sentence.word(index - 1).matches("that|who")) {
      return Optional.empty();
    }
    String first = sentence.word(index + 1);
    if (first.matches("better|best|rather|sooner")) {
      return Optional.of(first.startsWith("be") ? "had" : "would");
    }
    Set<Form> forms = verbForms(sentence.word(skipAdverbs(index + 1)));
    String word = sentence.word(skipAdverbs(index + 1));
    // These are also verbs in their own right, but rare ones.
    boolean base = forms.contains(Form.BASE) && !word.matches("found|felt|bound|ground|wound");
    boolean participle = forms.contains(Form.PAST_PARTICIPLE);
    return base == participle ? Optional.empty() : Optional.of(base ? "would" : "had");
  }

  private int skipAdverbs(int index) {
    return ADVERBS.matchAt(sentence, index).map(match -> match.range().to()).orElse(index);
  }

  private Set<Form> verbForms(String word) {
    return morphology.readings(word, PartOfSpeech.VERB).stream()
        .map(Morphology.Reading::form)
        .collect(Collectors.toSet());
  }
}
