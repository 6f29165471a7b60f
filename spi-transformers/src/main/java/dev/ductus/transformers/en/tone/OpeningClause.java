package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence taken apart, so that words can be put in front of its first clause.
 *
 * @param lead the connective or answer that must stay first, such as "However, "
 * @param body the rest, with a small first letter unless that is a name's
 */
record OpeningClause(String lead, String body, Mood mood) {
  /** What a sentence does. */
  enum Mood {
    STATEMENT,
    QUESTION,
    ORDER,
    FRAGMENT
  }

  private static final Pattern LEAD =
      Pattern.compile(
          "(?i)(?:(?:yes|no|however|therefore|in addition|furthermore|alternatively|incidentally"
              + "|subsequently|in any case|of course|first|finally|for example|hello),"
              + " |(?:but|and|so|or|then|also|plus),? )?");
  private static final Pattern ASKS =
      Pattern.compile(
          "(?i)(?:(?:and|but|so|hey|also),? )?(?:(?:what|why|how|where|who|when)(?: \\w+){0,2}?"
              + " (?:is|are|was|were|do|does|did|can|could|would|will|should)(?: not)?"
              + " (?:you|i|we|they|he|she|there|anyone|it|this|that)|(?:what|why|how|where|who)"
              + " (?:is|are|was|were|do|does|did|can|could|would|will|should|about)"
              + "|(?:is|are|was|were|do|does|did|can|could|would|will|should|have|has)"
              + " (?:you|i|we|they|he|she|there|anyone|anybody)|(?:is|does)"
              + " (?:it|this|that))\\b[^.]*");
  private static final Set<PartOfSpeech> SUBJECTS =
      EnumSet.of(PartOfSpeech.PRON, PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.NUM);

  /** Verbs that open a sentence whose "I" was left out, or a wish and not an order. */
  private static final Pattern NO_ORDER =
      Pattern.compile(
          "(?i)(?:hope|thank|love|hate|wish|guess|bet|need|want|like|let|have|bless|welcome|see"
              + " you|sound|mean|know|got|feel free|please)\\b");

  static OpeningClause of(String sentence, Context context) {
    Matcher lead = LEAD.matcher(sentence);
    int cut = lead.lookingAt() ? lead.end() : 0;
    String rest = sentence.substring(cut);
    List<Token> tokens =
        context.analyzer().sentences(Document.of(rest)).stream()
            .flatMap(s -> s.tokens().stream())
            .toList();
    if (tokens.isEmpty() || !Character.isLetterOrDigit(rest.charAt(0))) {
      return new OpeningClause("", sentence, Mood.FRAGMENT);
    }
    String body = opensWithName(tokens, context) ? rest : Casing.small(rest);
    return new OpeningClause(sentence.substring(0, cut), body, mood(rest, tokens));
  }

  private static boolean opensWithName(List<Token> tokens, Context context) {
    Token first = tokens.get(0);
    String word = Words.fold(first.text());
    if (first.text().matches(".+\\p{Lu}.*")) {
      return true;
    }
    boolean title =
        tokens.size() > 1
            && tokens.get(1).text().matches("\\p{Lu}\\p{Ll}.*")
            && first.pos() != PartOfSpeech.VERB
            && first.pos() != PartOfSpeech.ADP;
    // The tagger takes "Laster" in "Laster ran" for a noun, and a kept capital does less harm.
    boolean acts = tokens.size() > 1 && tokens.get(1).form() == Form.PAST;
    return !StopWords.contains(word)
        && (first.pos() == PartOfSpeech.PROPN || title || acts || !isCommon(word, context));
  }

  /** Returns whether a lower-case word is in everyday use. The dictionary also has "adams". */
  static boolean isCommon(String word, Context context) {
    return StopWords.contains(word)
        || WordNet.CLASSES.stream()
            .anyMatch(
                pos ->
                    Morphology.of(context).readings(word, pos).stream()
                        .anyMatch(reading -> WordNet.of(context).uses(reading.lemma(), pos) > 0));
  }

  /** Returns whether a sentence has the word order of a question, whatever its last mark. */
  static boolean asks(String sentence) {
    return ASKS.matcher(sentence).matches();
  }

  private static Mood mood(String text, List<Token> tokens) {
    if (text.contains("?")) {
      return Mood.QUESTION;
    }
    int start =
        tokens.size() > 1 && tokens.get(0).text().matches("(?i)just|simply|always|never") ? 1 : 0;
    Token verb = tokens.get(start);
    if (text.matches("(?i)(?:do not|don't|be) .*")
        || (verb.pos() == PartOfSpeech.VERB && Words.fold(verb.text()).equals(verb.lemma()))) {
      return NO_ORDER.matcher(text).lookingAt() ? Mood.FRAGMENT : Mood.ORDER;
    }
    if (text.matches(
        "(?i)(?:what|how|because|please|which|nor|however|of course|in"
            + " my|without)\\b.*|.*:.*|(?:if|unless) [^,]*,[^,]{0,8}")) {
      return Mood.FRAGMENT;
    }
    boolean subject = false;
    for (Token token : tokens) {
      boolean finite =
          token.pos() == PartOfSpeech.AUX
              || (token.pos() == PartOfSpeech.VERB
                  && token.form() != Form.GERUND
                  && token.form() != Form.PAST_PARTICIPLE);
      if (finite || (token.text().equals("to") && !subject)) {
        return subject ? Mood.STATEMENT : Mood.FRAGMENT;
      }
      subject |= SUBJECTS.contains(token.pos()) || token.form() == Form.GERUND;
    }
    return Mood.FRAGMENT;
  }

  /** Returns the sentence with lower-case words in front of its body. */
  String after(String words) {
    return lead + words + body;
  }

  @Override
  public String toString() {
    return "OpeningClause[" + mood + "]";
  }
}
