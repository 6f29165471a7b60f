package dev.ductus.transformers.en.typography;

import dev.ductus.Token.PartOfSpeech;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Words whose regional spelling depends on their class or sense. Each method gives the word's
 * spelling, which for any other word is the word itself, or nothing if it is in doubt.
 */
final class Homographs {
  /** Words that may be American in a way that no rule of spelling can see. */
  private static final Pattern AMERICAN =
      Pattern.compile(
          "(?:practice|license|tire|(?:micro)?meter|check|checker|curb|program|draft|mom)s?"
              + "|story|stories|rigor|gotten|mommy|math");

  private static final Pattern DETERMINER =
      Pattern.compile("an?|the|my|your|his|its|our|their|no|every|another|whose");
  private static final Pattern OBJECT =
      Pattern.compile("an?|the|my|your|his|her|its|our|their|it|them|him|me|us|these|each|every");
  private static final Pattern BEFORE_VERB =
      Pattern.compile("i|we|they|he|she|who|will|would|must|should|could|can|may|might|n't");
  private static final Pattern PREPOSITION = Pattern.compile("in|of|into|with|for|by|from|without");
  private static final Pattern ANALYST =
      Pattern.compile("report|paper|study|article|book|chapter|section|author|team|tool|software");
  private static final Pattern MONEY =
      Pattern.compile(
          "[$£€]|(?:bank|cash|pay|deposit|bounc|sign|writ|mail|dollar|refund|invoice|rent|account"
              + "|blank|amount|money).*|paid|wrote|sent|send");
  private static final Pattern INSPECTION =
      Pattern.compile(
          "safety|security|background|spot|reality|health|quality|spell|fact|routine|quick|in");
  private static final Pattern GAUGE =
      Pattern.compile("parking|gas|water|electric(?:ity)?|smart|light|power|flow|taxi|postage");
  private static final Pattern SOFTWARE = Pattern.compile("computer|software");
  private static final Pattern FLOORS =
      Pattern.compile("(?:floor|building|tower|house|block|apartment|roof|window)s?|high|tall");
  private static final Pattern AIR_OR_BEER =
      Pattern.compile("(?:beer|ale|cold|chill|air|door|window|wind|horse|chimney)[sy]?");
  private static final Pattern GRAIN =
      Pattern.compile("flour|bread|wheat|grains?|loaf|berries|rye");
  private static final Pattern ORE_OR_FISH =
      Pattern.compile("ores?|iron|copper|metals?|furnaces?|fish|tin|steel");

  private Homographs() {}

  static Optional<String> toAmerican(TaggedSentence sentence, int at, String word) {
    return Optional.of(
        switch (word) {
          case "analyses", "paralyses", "catalyses", "hydrolyses", "dialyses", "psychoanalyses" ->
              isThirdPerson(sentence, at) ? word.replace("yses", "yzes") : word;
          case "spelt" ->
              near(sentence, at, 2, GRAIN) || follows(sentence, at, PREPOSITION) ? word : "spelled";
          case "smelt" ->
              near(sentence, at, 3, ORE_OR_FISH)
                      || follows(sentence, at, DETERMINER)
                      || sentence.word(at - 1).equals("to")
                  ? word
                  : "smelled";
          // Americans eat burnt toast too.
          case "burnt" -> precedesNoun(sentence, at) ? word : "burned";
          default -> word;
        });
  }

  static Optional<String> toBritish(TaggedSentence sentence, int at, String word) {
    if (!AMERICAN.matcher(word).matches()) {
      return Optional.of(word);
    }
    boolean noun = isSurelyNoun(sentence, at);
    boolean verb = isSurelyVerb(sentence, at);
    return switch (word) {
      case "practice", "practices" ->
          verb ? Optional.of(word.replace("ice", "ise")) : keptIf(noun, word);
      case "license", "licenses" ->
          noun ? Optional.of(word.replace("nse", "nce")) : keptIf(verb, word);
      case "tire", "tires" -> noun ? Optional.of(word.replace('i', 'y')) : keptIf(verb, word);
      case "meter", "meters" ->
          isCounted(sentence, at) && !near(sentence, at, 4, GAUGE)
              ? Optional.of(word.replace("er", "re"))
              : keptIf(follows(sentence, at, GAUGE), word);
      case "check", "checks" ->
          keptIf(
              verb
                  || follows(sentence, at, INSPECTION)
                  || (!noun && !near(sentence, at, 12, MONEY)),
              word);
      case "curb", "curbs" -> keptIf(verb || sentence.word(at - 1).equals("to"), word);
      case "program", "programs" -> keptIf(follows(sentence, at, SOFTWARE), word);
      case "story", "stories" ->
          keptIf(!near(sentence, at, 3, FLOORS) && !sentence.isAttached(at), word);
      case "draft", "drafts" -> keptIf(!near(sentence, at, 6, AIR_OR_BEER), word);
      case "rigor" -> keptIf(!sentence.word(at + 1).equals("mortis"), word);
      default -> Optional.empty();
    };
  }

  private static Optional<String> keptIf(boolean sure, String word) {
    return sure ? Optional.of(word) : Optional.empty();
  }

  /** The tagger has seen few of these verbs, so their neighbours count for more than its tag. */
  private static boolean isThirdPerson(TaggedSentence sentence, int at) {
    if (follows(sentence, at, DETERMINER)
        || follows(sentence, at, PREPOSITION)
        || sentence.word(at + 1).matches("of|are|were|have")
        || at == sentence.first()) {
      return false;
    }
    PartOfSpeech before = sentence.token(at - 1).pos();
    return !sentence.word(at).endsWith("analyses")
        || sentence.word(at - 1).matches("he|she|it|who|which")
        || (follows(sentence, at, ANALYST) && !sentence.word(at + 1).matches(".*ed|\\W"))
        || (before != PartOfSpeech.ADJ
            && before != PartOfSpeech.NUM
            && (OBJECT.matcher(sentence.word(at + 1)).matches()
                || sentence.word(at + 1).matches("how|what|whether|why")
                || sentence.token(at).pos() == PartOfSpeech.VERB));
  }

  private static boolean isSurelyNoun(TaggedSentence sentence, int at) {
    return follows(sentence, at, DETERMINER)
        || follows(sentence, at, PREPOSITION)
        || (at > 0
            && sentence.token(at).pos() == PartOfSpeech.NOUN
            && switch (sentence.token(at - 1).pos()) {
              case ADJ, NUM, VERB -> true;
              case PART -> sentence.word(at - 1).equals("'s");
              default -> false;
            });
  }

  private static boolean isSurelyVerb(TaggedSentence sentence, int at) {
    return follows(sentence, at, BEFORE_VERB)
        || (sentence.token(at).pos() == PartOfSpeech.VERB
            && OBJECT.matcher(sentence.word(at + 1)).matches()
            && !isSurelyNoun(sentence, at));
  }

  private static boolean isCounted(TaggedSentence sentence, int at) {
    int before = sentence.word(at - 1).equals("-") ? at - 2 : at - 1;
    return before >= 0
        && (sentence.token(before).pos() == PartOfSpeech.NUM
            || sentence.word(before).matches("square|cubic|per"));
  }

  private static boolean precedesNoun(TaggedSentence sentence, int at) {
    return at + 1 < sentence.size()
        && sentence.token(at + 1).pos() == PartOfSpeech.NOUN
        && !follows(sentence, at, BEFORE_VERB);
  }

  private static boolean follows(TaggedSentence sentence, int at, Pattern words) {
    return words.matcher(sentence.word(at - 1)).matches();
  }

  private static boolean near(TaggedSentence sentence, int at, int reach, Pattern words) {
    return IntStream.rangeClosed(at - reach, at + reach)
        .anyMatch(i -> words.matcher(sentence.word(i)).matches());
  }
}
