package dev.ductus.transformers.style;

import dev.ductus.language.Morphology;
import dev.ductus.language.StopWords;
import dev.ductus.language.WordNet;
import dev.ductus.language.tone.Swaps.Side;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Context;
import dev.ductus.transformers.syntax.Casing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Standard spelling and punctuation, no contractions or chat, and more exact words. */
final class Formal extends Register {
  private static final double CLEARLY = 0.6;
  private static final double IF_CORRECT = -0.4;
  private static final Pattern EMOTICON =
      Pattern.compile(
          "(?<![\\w/])(?:[:;=]-?[)(DPp]++|<3|\\^_*\\^|[xX]D)(?!\\w)|[\\x{1F300}-\\x{1FAFF}\\x{2600}-\\x{27BF}][\\x{FE0F}\\x{200D}]*+");
  private static final Pattern CAPITALS = Pattern.compile("\\b\\p{Lu}{2,}+[\\p{L}']*+");
  private static final Pattern STRETCHED = Pattern.compile("\\b\\p{L}*?(\\p{Ll})\\1\\1\\p{L}*+");
  private static final Pattern QUESTION =
      Pattern.compile(
          "(?i)(?:(?:what|why|how|where|who|when)(?: \\w+)?"
              + " )?(?:is|are|was|were|do|does|did|can|could|would|will|should)"
              + " (?:you|i|we|they|he|she|there|anyone)\\b[^.]*");

  Formal(Context context) {
    super(context, 1);
  }

  @Override
  public String id() {
    return "formal";
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return level >= CLEARLY
        ? chat(sentence).isEmpty()
        : level >= IF_CORRECT && conventions(sentence).equals(sentence);
  }

  private List<Site> chat(String sentence) {
    return Tables.get(context, "chat").find(sentence, Side.LEFT);
  }

  @Override
  public List<Site> sites(String sentence) {
    List<Site> chat = chat(sentence);
    List<Site> sites = new ArrayList<>(super.sites(sentence));
    sites.removeIf(site -> chat.stream().anyMatch(other -> other.span().overlaps(site.span())));
    sites.addAll(chat);
    return sites;
  }

  @Override
  String conventions(String sentence) {
    String text = EMOTICON.matcher(sentence).replaceAll("").replaceAll(" {2,}", " ").strip();
    text = STRETCHED.matcher(text).replaceAll(word -> unstretch(word.group()));
    text = CAPITALS.matcher(text).replaceAll(word -> quiet(word.group()));
    // Twice, since "dont u" must be spelt out before "don't you" can be read.
    for (int pass = 0; pass < 2; pass++) {
      text = Phrasing.apply(text, Phrasing.usual(chat(text)));
    }
    return text.isBlank()
        ? sentence
        : contractions(punctuate(text.replaceAll("(?<![\\w./-])i(?![\\w/-]|\\.\\w)", "I")));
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
    String lower = word.toLowerCase(Locale.ROOT);
    return StopWords.contains(lower)
        || WordNet.CLASSES.stream()
            .anyMatch(
                pos ->
                    Morphology.of(context).readings(lower, pos).stream()
                        .anyMatch(reading -> WordNet.of(context).uses(reading.lemma(), pos) > 0));
  }

  private static String punctuate(String sentence) {
    String text =
        sentence
            .replaceAll("[!?. ]*\\?[!?. ]*(?= |$)", "?")
            .replaceAll("(?i)(?:(?: ?[.…]){2,}|…) ?(?=(?:i|you|he|she|it|we|they)\\b)", "; ")
            .replaceAll("(?: ?[.…]){2,} ?(?=\\w)|… ?(?=\\w)", ", ")
            .replaceAll("(?: ?[.…!])+$", ".")
            .replaceAll("!+ (?=\\p{Ll})", ", ")
            .replaceAll("!+(?= )", ".")
            .replaceAll("(?<=\\p{L}),+(?=\\p{L})", ", ")
            .replaceFirst("^[,.; ]+", "");
    if (text.matches("(?s).*[\\p{L}\\p{N}%]")) {
      text += QUESTION.matcher(text).matches() ? "?" : ".";
    }
    return text.matches("(?s)\\p{Ll}+(?:\\p{Lu}|[.:@/]\\S).*") ? text : Casing.capital(text);
  }

  @Override
  List<String> further(String sentence) {
    return Phrasing.variants(sentence, Tables.get(context, "courtesy").find(sentence, Side.LEFT));
  }
}
