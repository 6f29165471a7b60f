package dev.ductus.transformers.en.tone;

import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Standard spelling and punctuation, no contractions or chat, and more exact words. */
final class FormalStyle extends FormalityStyle {

  private static final double CLEARLY = 0.6;
  private static final double IF_CORRECT = 0;
  private static final Pattern EMOTICON =
      Pattern.compile(
          "[:;]-[)(]++|(?<![\\w/])(?:[:;=]-?[)(DPp]++|<3|\\^_*\\^|[xX]D)(?!\\w)|[:;=]"
              + " ?\\)++$|[\\x{1F300}-\\x{1FAFF}\\x{2600}-\\x{27BF}][\\x{FE0F}\\x{200D}]*+");
  private static final Pattern CAPITALS =
      Pattern.compile("\\b\\p{Lu}{2,}+[\\p{L}']*+|(?<=\\p{Lu} )A(?= \\p{Lu}{2})");
  private static final String MODAL = "MUST|MIGHT|SHALL|COULD|WOULD|CANNOT|[A-Z]+N'T";
  private static final Pattern STRETCHED = Pattern.compile("\\b\\p{L}*?(\\p{Ll})\\1\\1\\p{L}*+");

  /** Chat that the table may lack, as "sk8" and "4eva". */
  private static final Pattern DIGIT_FOR_SOUND =
      Pattern.compile("(?<![\\w./-])(?:[a-z]{1,3}8[a-z]{0,3}|[24](?!nd|th)[a-z]{3,5})(?![\\w/-])");

  private static final List<RegexSubstitution> MARKS =
      List.of(
          new RegexSubstitution(" {2,}", " "),
          new RegexSubstitution(
              "(?i)(?:(?: ?[.…]){2,}+|…) ?(?=(?:i|you|he|she|it|we|they)\\b)", "; "),
          new RegexSubstitution("(?: ?[.…]){2,}+ ?(?=\\w)|… ?(?=\\w)", ", "),
          new RegexSubstitution("(?<![?.…! ])(?: ?[.…!])++$", "."),
          new RegexSubstitution("!++ (?=\\p{Ll})", ", "),
          new RegexSubstitution("(?<!\\?)!++(?= )", "."));

  FormalStyle(Context context) {
    super(context, 1);
  }

  @Override
  public String id() {
    return "formal";
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return !DIGIT_FOR_SOUND.matcher(sentence).find()
        && (level >= CLEARLY
            ? chat(sentence).isEmpty()
            : level >= IF_CORRECT
                && conventions(sentence, SourceSentence.alone(sentence)).equals(sentence));
  }

  @Override
  boolean isDone(SourceSentence passage, String draft) {
    return !DIGIT_FOR_SOUND.matcher(draft).find() && super.isDone(passage, draft);
  }

  @Override
  public String prepare(String sentence, SourceSentence passage) {
    return retyped(sentence, passage);
  }

  @Override
  public String polish(SourceSentence passage, String draft) {
    return reword(conventions(draft, passage));
  }

  private List<Site> chat(String sentence) {
    return BundledTables.get(context, "chat").find(sentence, Side.LEFT);
  }

  @Override
  String conventions(String sentence, SourceSentence passage) {
    String text = EMOTICON.matcher(sentence).replaceAll("").strip();
    text = STRETCHED.matcher(text).replaceAll(word -> unstretch(word.group()));
    text = CAPITALS.matcher(text).replaceAll(word -> quiet(word.group()));
    text = TypoCorrector.slips(text, context);
    text =
        TypoCorrector.spelling(
            SentenceEditor.apply(text, SentenceEditor.usual(chat(text))), context);
    if (text.isBlank()) {
      return sentence;
    }
    text =
        TypoCorrector.marks(TypoCorrector.agreement(RegexSubstitution.all(MARKS, text)), passage);
    return text.contains("'") ? contractions(text) : text;
  }

  private String unstretch(String word) {
    String doubled = word.replaceAll("(\\p{Ll})\\1{2,}", "$1$1");
    String single = word.replaceAll("(\\p{Ll})\\1{2,}", "$1");
    return word.matches("(.)\\1*")
        ? word
        : isWord(doubled) && doubled.length() > 3 ? doubled : single;
  }

  /** Lowers a shouted word. A short one that is not a function word may be an acronym. */
  private String quiet(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    boolean shouted =
        !word.matches("US|IT|WHO|AM|AIDS")
            && (StopWords.contains(lower)
                || word.matches(MODAL)
                || (word.length() > 3 && isWord(word)));
    return Matcher.quoteReplacement(shouted ? lower : word);
  }

  private boolean isWord(String word) {
    return SentenceOpening.isCommon(word.toLowerCase(Locale.ROOT), context);
  }
}
