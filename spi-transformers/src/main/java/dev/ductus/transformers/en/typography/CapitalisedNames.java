package dev.ductus.transformers.en.typography;

import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells a name, such as <i>Labour Party</i>, from a word that has a capital only because it opens a
 * sentence, stands in a heading or is shouted.
 */
final class CapitalisedNames {
  /** Small in a heading too. */
  private static final Pattern MINOR =
      Pattern.compile(
          "an?|the|and|but|n?or|of|for|in|on|at|to|by|with|from|as|into|over|about|vs?|is|'s|n't");

  /** Words that make a name of the words before them, or of those after "of". */
  private static final Pattern DESIGNATOR =
      Pattern.compile(
          "party|ministry|department|secretary|minister|university|college|school|institute|council"
              + "|commission|committee|agency|bureau|association|society|union|federation|foundation"
              + "|company|corporation|group|ltd|inc|plc|llc|hospital|bank|club|hotel|act|award|day"
              + "|road|street|lane|avenue|square|park|bridge|house|hall|bay|island|county");

  /** Words that make a name of the words after them. */
  private static final Pattern TITLE =
      Pattern.compile(
          "world|national|royal|international|(?:mr|mrs|ms|dr|prof)\\.?|miss|sir|lord|lady|dear");

  /** Verbs whose subject is a person. */
  private static final Pattern PERSONAL =
      Pattern.compile("'s|sa(?:id|ys)|told|wrote|asked|signed|left|met|called|replied|agreed|knew");

  /** Words that end many names, as in <i>Pearl Harbor</i>. */
  private static final Pattern HEAD =
      Pattern.compile("cent(?:re|er)|theat(?:re|er)|harbou?r|organi[sz]ation");

  /** Words that are often a name by themselves. */
  private static final Pattern ALSO_NAME =
      Pattern.compile("gr[ae]ys?|labou?r|tyre|mou?ld|store?y|honou?r|armou?r|savi?ou?r|moult");

  /** Words that take their capital from a name without being one. */
  private static final Pattern DERIVED =
      Pattern.compile(
          "(?!organi).{4,}i[sz](?:e[sd]?|ing|ation)|pala?eo.*ic|ca?esarean|eurosceptic.*");

  private final Morphology morphology;
  private final Set<TaggedSentence> headings = new HashSet<>();

  /** Each word that running text capitalises, alone or with the next word of its name. */
  private final Set<String> seen = new HashSet<>();

  private final Set<String> small = new HashSet<>();

  CapitalisedNames(List<TaggedSentence> sentences, Morphology morphology) {
    this.morphology = morphology;
    for (TaggedSentence sentence : sentences) {
      if (isHeading(sentence)) {
        headings.add(sentence);
      }
      for (int i = 0; i < sentence.size(); i++) {
        if (isNamePart(sentence, i) && !opens(sentence, i) && !capitalsSayNothing(sentence, i)) {
          seen.add(key(sentence, i));
        } else if (!Casing.isCapitalised(sentence.token(i).text())) {
          small.add(sentence.word(i));
        }
      }
    }
  }

  /** Returns whether a token is all or part of a name, given what it would be respelt as. */
  boolean contains(TaggedSentence sentence, int at, String respelt) {
    if (!Casing.isCapitalised(sentence.token(at).text())) {
      return false;
    }
    String word = sentence.word(at);
    boolean alone = !isNamePart(sentence, at - 1) && !isNamePart(sentence, at + 1);
    if (alone && DERIVED.matcher(word).matches() && isWord(word, respelt)) {
      return false;
    }
    if (seen.contains(key(sentence, at))) {
      return true;
    }
    if (capitalsSayNothing(sentence, at)) {
      return looksLikeName(sentence, at) || isNameByItself(sentence, at, respelt);
    }
    boolean continues =
        isNamePart(sentence, at + 1)
            || (sentence.word(at + 1).matches("of|for|&")
                && HEAD.matcher(word).matches()
                && isNamePart(sentence, at + 2));
    return !opens(sentence, at) || continues || isNameByItself(sentence, at, respelt);
  }

  /** Judges by the words of the phrase, where capitals are no guide. */
  private boolean looksLikeName(TaggedSentence sentence, int at) {
    int from = at;
    while (from > at - 4 && (isNamePart(sentence, from - 1) || links(sentence, from - 1))) {
      from--;
    }
    int to = at + 1;
    while (to < at + 4 && isNamePart(sentence, to)) {
      to++;
    }
    String word = sentence.word(at);
    boolean ends = to == at + 1 && from < at;
    return IntStream.range(at, to).anyMatch(i -> DESIGNATOR.matcher(sentence.word(i)).matches())
        || IntStream.range(from, at)
            .anyMatch(i -> links(sentence, i) || TITLE.matcher(sentence.word(i)).matches())
        || (ends && HEAD.matcher(word).matches())
        || (ends && ALSO_NAME.matcher(word).matches() && !isDescribed(sentence, from, at))
        || (HEAD.matcher(word).matches() && sentence.word(at + 1).equals("for"))
        || (from < at && seen.contains(key(sentence, at - 1)) && !links(sentence, at - 1));
  }

  /** As in "Grey said" and "Denise left", but not "Grey skies" or "Tokenise the text". */
  private boolean isNameByItself(TaggedSentence sentence, int at, String respelt) {
    String word = sentence.word(at);
    if (!ALSO_NAME.matcher(word).matches()) {
      return word.matches(".*i[sz]er?")
          && !isWord(word, respelt)
          && !sentence.word(at + 1).matches("an?|the|your|it|them|all|each|every|this");
    }
    if (PERSONAL.matcher(sentence.word(at + 1)).matches()) {
      return opens(sentence, at);
    }
    if (!opens(sentence, at) || small.contains(word) || !word.matches("gr[ae]y|labou?r")) {
      return false;
    }
    return at + 1 == sentence.size()
        || switch (sentence.token(at + 1).pos()) {
          case NOUN, PROPN, ADJ, DET -> false;
          default -> !sentence.word(at + 1).matches("-|your|of");
        };
  }

  private boolean isWord(String word, String respelt) {
    return morphology.knows(word) || morphology.knows(respelt) || !word.matches(".*i[sz]e");
  }

  private static boolean isDescribed(TaggedSentence sentence, int from, int at) {
    return sentence.word(from - 1).matches("an?|the|my|your|his|her|its|our|their")
        || sentence.word(at - 1).matches("child|manual|hard|cheap|spare|flat|black|dark|.{3,}ed");
  }

  private static boolean links(TaggedSentence sentence, int at) {
    return sentence.word(at).matches("of|for")
        && DESIGNATOR.matcher(sentence.word(at - 1)).matches();
  }

  private boolean capitalsSayNothing(TaggedSentence sentence, int at) {
    String text = sentence.token(at).text();
    return headings.contains(sentence)
        || (text.length() > 1 && text.chars().noneMatch(Character::isLowerCase));
  }

  private static boolean isHeading(TaggedSentence sentence) {
    return IntStream.range(0, sentence.size())
        .noneMatch(
            i ->
                Character.isLowerCase(sentence.token(i).text().codePointAt(0))
                    && !sentence.isAttached(i)
                    && !MINOR.matcher(sentence.word(i)).matches());
  }

  private static boolean opens(TaggedSentence sentence, int at) {
    return at == sentence.first()
        || (at <= 3 && sentence.word(at - 1).matches("[.)]"))
        || (sentence.word(at - 1).equals(":") && !ALSO_NAME.matcher(sentence.word(at)).matches());
  }

  private static boolean isNamePart(TaggedSentence sentence, int at) {
    return at >= 0
        && at < sentence.size()
        && Casing.isCapitalised(sentence.token(at).text())
        && !StopWords.contains(sentence.word(at));
  }

  private static String key(TaggedSentence sentence, int at) {
    return sentence.word(at) + (isNamePart(sentence, at + 1) ? " " + sentence.word(at + 1) : "");
  }
}
