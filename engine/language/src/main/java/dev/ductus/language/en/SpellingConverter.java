package dev.ductus.language.en;

import com.google.common.base.Splitter;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a word into its American or British spelling, by rules that cover inflections, compounds
 * and new coinages. It sees no context, so a word whose class or sense decides comes back as it is.
 */
public final class SpellingConverter {
  private static final Pattern SLOT = Pattern.compile("\\{([a-z]*)/([a-z]*)}");
  private static final List<String> RULES = readRules();

  /** Converts towards American spelling. */
  public static final SpellingConverter TO_AMERICAN = new SpellingConverter(true);

  /** Converts towards British spelling, with <i>-ise</i>. */
  public static final SpellingConverter TO_BRITISH = new SpellingConverter(false);

  private record Rule(String from, String to, Pattern place, Predicate<String> excepted) {
    String apply(String word) {
      if (!word.contains(from)) {
        return word;
      }
      Matcher found = place.matcher(word);
      return found.find() && !excepted.test(word)
          ? word.substring(0, found.start("slot")) + to + word.substring(found.end("slot"))
          : word;
    }
  }

  /** No English word is longer, and some rules take quadratic time. */
  private static final int LONGEST_WORD = 45;

  private final List<Rule> rules = new ArrayList<>();

  private SpellingConverter(boolean american) {
    Predicate<String> excepted = word -> false;
    for (String rule : RULES) {
      char sign = rule.charAt(0);
      String regex = rule.substring(2).replace(' ', '|');
      if (sign == '!') {
        excepted = Pattern.compile(regex).asPredicate();
        continue;
      }
      Matcher slot = SLOT.matcher(regex);
      if (slot.find() && sign != (american ? '<' : '>')) {
        String from = slot.group(american ? 1 : 2);
        String to = slot.group(american ? 2 : 1);
        Pattern place = Pattern.compile(slot.replaceFirst("(?<slot>" + from + ")"));
        rules.add(new Rule(from, to, place, excepted));
      }
      excepted = word -> false;
    }
  }

  /** Returns a lower-case word in the wanted spelling, which is most often the word itself. */
  public String convert(String word) {
    if (word.length() > LONGEST_WORD) {
      return word;
    }
    String plain = word.replace("æ", "ae").replace("œ", "oe");
    String converted = plain;
    for (Rule rule : rules) {
      converted = rule.apply(converted);
    }
    return converted.equals(plain) ? word : converted;
  }

  private static List<String> readRules() {
    String all = String.join(" ", BundledResource.lines(SpellingConverter.class, "spelling.rules"));
    return Splitter.onPattern(" (?=[=<>!] )").splitToList(all.replace("\\ ", ""));
  }
}
