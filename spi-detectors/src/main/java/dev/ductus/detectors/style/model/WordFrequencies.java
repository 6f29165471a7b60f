package dev.ductus.detectors.style.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.function.BiConsumer;

/**
 * How common each word of the training texts is, and whether it usually takes a capital. That shows
 * habits which no rule can, such as "russia", "the Government" and rare or misspelt words. It holds
 * 24-bit hashes and not the words.
 */
public final class WordFrequencies {
  /** How many counts {@link #count} gives. */
  static final int COUNTS = 7;

  private static final int NAME = 1;
  private static final int LOOSE_NAME = 1 << 1;
  private static final int EITHER_CASE = 1 << 2;
  private static final int ORDINARY = 1 << 3;
  private static final int RARE = 1 << 4;
  private static final int UNCOMMON = 1 << 5;
  private static final int KNOWN = 1 << 6;
  private static final int FLAGS = 0xFF;

  /** Sorted; each is a hash above a byte of flags. */
  private final int[] entries;

  WordFrequencies(int[] entries) {
    this.entries = entries;
  }

  /** Learns from texts. Words seen fewer than three times are left out. */
  public static WordFrequencies of(Collection<String> texts) {
    Multiset<Integer> lower = HashMultiset.create();
    Multiset<Integer> capital = HashMultiset.create();
    for (String text : texts) {
      words(
          text,
          (word, inside) -> {
            if (inside) {
              (isLower(word) ? lower : capital).add(key(word));
            }
          });
    }
    double millions = (lower.size() + capital.size()) / 1e6;
    return new WordFrequencies(
        Sets.union(lower.elementSet(), capital.elementSet()).stream()
            .filter(key -> lower.count(key) + capital.count(key) > 2)
            .mapToInt(key -> key | flags(lower.count(key), capital.count(key), millions))
            .sorted()
            .toArray());
  }

  private static int flags(int lower, int capital, double millions) {
    double perMillion = (lower + capital) / millions;
    int flags = KNOWN | (perMillion <= 6 ? RARE : perMillion <= 60 ? UNCOMMON : 0);
    if (capital >= 5 && capital > 1.5 * lower) {
      return flags | NAME | (lower > 0.03 * capital ? LOOSE_NAME : 0);
    }
    if (capital >= 5 && capital > 0.25 * lower) {
      return flags | EITHER_CASE;
    }
    return flags | (lower >= 10 && lower > 8 * capital ? ORDINARY : 0);
  }

  int[] entries() {
    return entries;
  }

  int[] count(String text) {
    int[] counts = new int[COUNTS];
    words(
        text,
        (word, inside) -> {
          int flags = flagsOf(key(word));
          boolean lower = isLower(word);
          boolean[] shown = {
            lower && (flags & NAME) != 0,
            lower && (flags & EITHER_CASE) != 0,
            !lower && inside && (flags & LOOSE_NAME) != 0,
            !lower && inside && (flags & ORDINARY) != 0,
            lower && flags == 0,
            lower && (flags & RARE) != 0,
            lower && (flags & UNCOMMON) != 0
          };
          Arrays.setAll(counts, i -> counts[i] + (shown[i] ? 1 : 0));
        });
    return counts;
  }

  private int flagsOf(int key) {
    // No entry equals a bare key, since every entry has a flag.
    int at = ~Arrays.binarySearch(entries, key);
    return at >= 0 && at < entries.length && (entries[at] & ~FLAGS) == key
        ? entries[at] & FLAGS
        : 0;
  }

  private static int key(String word) {
    return Hashing.murmur3_32_fixed().hashString(word.toLowerCase(Locale.ROOT), UTF_8).asInt()
        & ~FLAGS;
  }

  private static boolean isLower(String word) {
    return Character.isLowerCase(word.charAt(0));
  }

  /** Visits words in lower or title case, and says whether each is clearly inside a sentence. */
  private static void words(String text, BiConsumer<String, Boolean> visitor) {
    boolean inside = false;
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      int start = at++;
      if (Character.isLetter(c)) {
        boolean regular = true;
        for (; at < text.length() && Character.isLetter(text.charAt(at)); at++) {
          regular &= Character.isLowerCase(text.charAt(at));
        }
        if (regular && at - start > 2) {
          visitor.accept(text.substring(start, at), inside);
        }
        inside = true;
      } else if (!Character.isWhitespace(c)) {
        inside = c == ',';
      }
    }
  }
}
