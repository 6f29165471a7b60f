package dev.ductus.transformers.en.tone;

import dev.ductus.Replacement;
import dev.ductus.language.en.Articles;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts new wordings into a sentence, and mends the spaces, commas, articles and capital. */
final class SentenceEditor {
  private static final Pattern ARTICLE = Pattern.compile("(?i)(?<![\\w'])an? $");
  private static final Pattern WORD = Pattern.compile("\\p{L}++");
  private static final Pattern SHOUT = Pattern.compile("\\p{Lu}{2,}+(?: \\p{Lu}++)++");
  private static final Pattern LEANS_LEFT = Pattern.compile("[,.;%]|'(?:s|d|ll|ve|re)\\b");

  private SentenceEditor() {}

  /** Returns each site's first option. */
  static List<Replacement> usual(List<Site> sites) {
    return sites.stream().map(site -> new Replacement(site.span(), site.options().get(0))).toList();
  }

  /** Returns the sentence with all the usual options, and then with each other option in turn. */
  static List<String> variants(String sentence, List<Site> sites) {
    List<String> variants = new ArrayList<>(List.of(apply(sentence, usual(sites))));
    int most = sites.stream().mapToInt(site -> site.options().size()).max().orElse(0);
    for (int rank = 1; rank < most; rank++) {
      for (int i = 0; i < sites.size(); i++) {
        if (rank < sites.get(i).options().size()) {
          List<Replacement> choice = new ArrayList<>(usual(sites));
          choice.set(i, new Replacement(sites.get(i).span(), sites.get(i).options().get(rank)));
          variants.add(apply(sentence, choice));
        }
      }
    }
    return variants;
  }

  /** Applies replacements, leaving out any that overlaps an earlier one. */
  static String apply(String sentence, List<Replacement> replacements) {
    String text = sentence;
    int done = 0;
    boolean shouted = sentence.equals(sentence.toUpperCase(Locale.ROOT)) && sentence.contains(" ");
    for (Replacement part :
        replacements.stream().sorted(Comparator.comparing(Replacement::span)).toList()) {
      // Counted from the end, which the earlier replacements and their mending leave in place.
      int shift = text.length() - sentence.length();
      if (part.span().start() >= done && part.span().end() + shift >= 0) {
        done = part.span().end();
        boolean loud = shouted || SHOUT.matcher(part.span().of(sentence)).matches();
        String words = loud ? part.text().toUpperCase(Locale.ROOT) : part.text();
        text =
            join(
                text.substring(0, Math.max(0, part.span().start() + shift)),
                words,
                text.substring(done + shift));
      }
    }
    return capitalLike(sentence, text.strip());
  }

  private static String join(String before, String words, String after) {
    String left = before;
    String right = words + after;
    if (words.isEmpty()) {
      if (!WORD.matcher(left).find()) {
        right = right.replaceFirst("^[ ,.!;:-]+", "");
      } else if (right.matches("(?s) *(?:[,.!?;:)].*)?")) {
        left = left.replaceFirst("[ ,-]+$", "");
        right =
            left.matches("(?s).*[.!?]")
                ? right.replaceFirst("^[ ,.!?]+(?= |$)", "")
                : right.stripLeading();
      } else if (left.endsWith(" ")) {
        right = right.stripLeading();
      }
    } else if (LEANS_LEFT.matcher(words).lookingAt()) {
      left = left.replaceFirst("[ ,]+$", "");
    }
    Matcher article = ARTICLE.matcher(left);
    Matcher next = WORD.matcher(right);
    if (article.find() && next.lookingAt()) {
      left =
          left.substring(0, article.start() + 1) + Articles.before(next.group()).substring(1) + " ";
    }
    return left + right;
  }

  /** Gives the text a capital if the model sentence starts with one. */
  static String capitalLike(String model, String text) {
    return !model.isEmpty() && Character.isUpperCase(model.charAt(0)) ? Casing.capital(text) : text;
  }
}
