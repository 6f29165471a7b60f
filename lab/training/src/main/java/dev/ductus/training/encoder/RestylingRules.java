package dev.ductus.training.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rules that write one sentence in two styles. Equal sides mean that a rule did not apply. */
final class RestylingRules {
  record Sides(String first, String second) {}

  private static final List<String> EMOTICONS =
      List.of(":) :-) :( :-( :D ;) ;-) :P :p :o :/ :| :'( xD =) <3 :* ^_^ -_- :]".split(" ", -1));
  private static final List<String> CLUTTER =
      List.of(
          "@sam #news https://example.org/a lol omg sooo & - — and/or 2020 $5 *so*".split(" ", -1));
  private static final List<String> ENDINGS = List.of("", "", "", "!", "!!", " ?!", "...", "..");
  private static final Pattern PHRASE = Pattern.compile("(?<![\\w'’-])[A-Za-z]+(?![\\w'’-])");
  private static final Pattern JOINT = Pattern.compile("(?:, and|;) (\\p{Ll})(?=\\p{L}* )");
  private static final Pattern ASIDE = Pattern.compile(" \\([^()]+\\)|, which [^,.]+(?=\\.)");

  private final Random random;
  private final Map<String, String> digits = new HashMap<>();
  private final Map<String, String> toComplex = new HashMap<>();
  private final Map<String, String> toSimple = new HashMap<>();

  RestylingRules(Random random) {
    this.random = random;
    digits.putAll(table("digits.txt"));
    table("wording.txt")
        .forEach(
            (complex, simple) -> {
              toSimple.put(complex, simple);
              toComplex.putIfAbsent(simple, complex);
            });
  }

  private static Map<String, String> table(String name) {
    try {
      String file = Resources.toString(Resources.getResource(RestylingRules.class, name), UTF_8);
      return Splitter.onPattern("\\s+")
          .omitEmptyStrings()
          .withKeyValueSeparator('=')
          .split(file.replaceAll("#.*", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Gives a sentence other habits at random. Emoji and digits come in such company, and a style
   * learnt on neat prose alone is drowned by it.
   */
  String roughen(String sentence) {
    List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(sentence));
    if (sometimes()) {
      words.subList(Math.min(words.size(), 2 + random.nextInt(5)), words.size()).clear();
    }
    if (sometimes()) {
      words.replaceAll(word -> word.toLowerCase(Locale.ROOT).replaceAll("['’,]", ""));
    }
    if (sometimes()) {
      int from = random.nextInt(words.size());
      words
          .subList(from, from + 1 + random.nextInt(words.size() - from))
          .replaceAll(word -> word.toUpperCase(Locale.ROOT));
    }
    while (sometimes()) {
      words.add(random.nextInt(words.size()), CLUTTER.get(random.nextInt(CLUTTER.size())));
    }
    String text = String.join(" ", words);
    return random.nextBoolean()
        ? text
        : text.replaceFirst("[.?!]$", "") + ENDINGS.get(random.nextInt(ENDINGS.size()));
  }

  private boolean sometimes() {
    return random.nextInt(3) == 0;
  }

  /** An emoticon, or an emoji in the same place. */
  Sides emotive(String sentence) {
    int space = sentence.indexOf(' ', random.nextInt(2 * sentence.length()));
    int at = space < 0 ? sentence.length() : space;
    String before = sentence.substring(0, at) + ' ';
    String emoticon = EMOTICONS.get(random.nextInt(EMOTICONS.size()));
    String emoji = Character.toString(0x1F600 + random.nextInt(0x45));
    return new Sides(
        before + emoticon + sentence.substring(at), before + emoji + sentence.substring(at));
  }

  /** Standard spelling, or digits for the sounds or the letters of a word or two. */
  Sides digits(String sentence) {
    Map<String, String> table = digits;
    if (random.nextBoolean()) {
      table = new HashMap<>();
      for (MatchResult word : PHRASE.matcher(sentence).results().toList()) {
        String lower = word.group().toLowerCase(Locale.ROOT);
        int vowel = random.nextInt(4);
        if (lower.length() > 3) {
          table.put(lower, lower.replace("aeio".charAt(vowel), "4310".charAt(vowel)));
        }
      }
    }
    return new Sides(sentence, swap(sentence, table, 1 + random.nextInt(2)));
  }

  /** Plain words in short sentences, or formal words in long ones. */
  Sides wording(String sentence) {
    String simple = ASIDE.matcher(swap(sentence, toSimple, 3)).replaceFirst("");
    return new Sides(
        JOINT.matcher(simple).replaceFirst(joint -> ". " + joint.group(1).toUpperCase(Locale.ROOT)),
        swap(sentence, toComplex, 1 + random.nextInt(2)));
  }

  private String swap(String sentence, Map<String, String> table, int most) {
    List<MatchResult> words = new ArrayList<>(PHRASE.matcher(sentence).results().toList());
    words.removeIf(word -> !table.containsKey(word.group().toLowerCase(Locale.ROOT)));
    Collections.shuffle(words, random);
    List<MatchResult> chosen = words.subList(0, Math.min(most, words.size()));
    chosen.sort(Comparator.comparingInt(word -> -word.start()));
    StringBuilder result = new StringBuilder(sentence);
    for (MatchResult word : chosen) {
      String swapped = Objects.requireNonNull(table.get(word.group().toLowerCase(Locale.ROOT)));
      result.replace(word.start(), word.end(), swapped.replace('_', ' '));
      if (Character.isUpperCase(word.group().charAt(0))) {
        result.setCharAt(word.start(), Character.toUpperCase(swapped.charAt(0)));
      }
    }
    return result.toString();
  }
}
