package dev.ductus.transformers.en.tone;

import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.tone.SentimentLexicon;
import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Standard spelling and punctuation, no contractions or chat, and more exact words. */
final class FormalStyle extends FormalityStyle {
  static final String ID = "formal";

  private static final double CLEARLY = 0.6;
  private static final double IF_CORRECT = 0;
  private static final Pattern EMOTICON =
      Pattern.compile(
          "(?<![\\w/])(?:[:;=]-?[)(DPp]++|<3|\\^_*\\^|[xX]D)(?!\\w)|[:;=]"
              + " ?\\)++$|[\\x{1F300}-\\x{1FAFF}\\x{2600}-\\x{27BF}][\\x{FE0F}\\x{200D}]*+");
  private static final Pattern CAPITALS = Pattern.compile("\\b\\p{Lu}{2,}+[\\p{L}']*+");
  private static final Pattern STRETCHED = Pattern.compile("\\b\\p{L}*?(\\p{Ll})\\1\\1\\p{L}*+");
  private static final List<RegexSubstitution> MARKS =
      List.of(
          new RegexSubstitution(" {2,}", " "),
          new RegexSubstitution(
              "(?i)(?:(?: ?[.…]){2,}+|…) ?(?=(?:i|you|he|she|it|we|they)\\b)", "; "),
          new RegexSubstitution("(?: ?[.…]){2,}+ ?(?=\\w)|… ?(?=\\w)", ", "),
          new RegexSubstitution("(?<![?.…! ])(?: ?[.…!])++$", "."),
          new RegexSubstitution("!++ (?=\\p{Ll})", ", "),
          new RegexSubstitution("(?<!\\?)!++(?= )", "."));
  private static final Pattern ADVICE =
      Pattern.compile("(?i)\\b(?:should|ought|better|would be)\\b");
  private static final Pattern HEDGED =
      Pattern.compile(
          "(?i)\\b(?:believe|opinion|suppose|recommend|suggest|advis\\w+|noted?|estimation|naturally|certainly|mention|apologize|thank|hope)\\b");

  FormalStyle(Context context) {
    super(context, 1);
  }

  @Override
  public String id() {
    return ID;
  }

  @Override
  public Optional<String> prompt(String sentence) {
    return Optional.of(ID + ": " + sentence);
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return level >= CLEARLY
        ? chat(sentence).isEmpty()
        : level >= IF_CORRECT
            && conventions(sentence, SourceSentence.alone(sentence)).equals(sentence);
  }

  private List<Site> chat(String sentence) {
    return BundledTables.get(context, "chat").find(sentence, Side.LEFT);
  }

  @Override
  String conventions(String sentence, SourceSentence passage) {
    String text = EMOTICON.matcher(sentence).replaceAll("").strip();
    text = STRETCHED.matcher(text).replaceAll(word -> unstretch(word.group()));
    text = CAPITALS.matcher(text).replaceAll(word -> quiet(word.group()));
    text = TypoCorrector.spelling(text, context);
    text = SentenceEditor.apply(text, SentenceEditor.usual(chat(text)));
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
            && (StopWords.contains(lower) || (word.length() > 3 && isWord(word)));
    return Matcher.quoteReplacement(shouted ? lower : word);
  }

  private boolean isWord(String word) {
    return OpeningClause.isCommon(word.toLowerCase(Locale.ROOT), context);
  }

  /** An opening phrase would grate if repeated, so only a paragraph's first sentence gets one. */
  @Override
  List<String> frames(String text, SourceSentence passage) {
    List<Site> sites = BundledTables.get(context, "courtesy").find(text, Side.LEFT);
    List<String> frames =
        new ArrayList<>(sites.isEmpty() ? List.of() : SentenceEditor.variants(text, sites));
    if (frames.isEmpty()
        && passage.opensParagraph()
        && !passage.isHeading()
        && !HEDGED.matcher(text).find()) {
      // A capital that the writer did not type is no sign of a name.
      boolean small = passage.plain().startsWith(Casing.small(text).split("\\W", 2)[0] + " ");
      OpeningClause clause = OpeningClause.of(small ? Casing.small(text) : text, context);
      openings(clause).map(clause::after).map(Casing::capital).forEach(frames::add);
    }
    return frames;
  }

  private Stream<String> openings(OpeningClause clause) {
    String body = clause.body();
    return switch (clause.mood()) {
      case FRAGMENT -> Stream.empty();
      case QUESTION -> Stream.of("if I may inquire, ");
      case ORDER -> Stream.of("I would recommend that you ", "it is recommended that you ");
      case STATEMENT -> {
        if (body.matches("(?:I|my|we|our)\\b.*")) {
          yield Stream.of(
              "I should mention that ", "it is worth mentioning that ", "for your information, ");
        }
        boolean judges =
            body.matches(".*\\b(?:is|are)\\b.*")
                && !SentimentLexicon.of(context).find(body).isEmpty();
        yield judges || ADVICE.matcher(body).find()
            ? Stream.of(
                "in my opinion, ",
                "I am of the opinion that ",
                "I would respectfully suggest that ")
            : Stream.of(
                "as a matter of fact, ",
                "it should be noted that ",
                "it is worth mentioning that ",
                "for your information, ");
      }
    };
  }
}
