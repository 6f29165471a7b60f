package dev.ductus.language;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which runs of a text a {@link NgramModel} counts. Each is hashed to a place in its weights. */
public enum NgramFeatures {
  /** One to four characters, spaces included. */
  CHARACTERS,
  /** Those, and apart from them, words and pairs of words. */
  CHARACTERS_AND_WORDS;

  /** The number of places for each of the two kinds of run. */
  static final int PLACES = 1 << 17;

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}']++|[!?]");

  /** Returns the number of places. */
  public int size() {
    return this == CHARACTERS ? PLACES : 2 * PLACES;
  }

  /** Returns the place of each run, in ascending order, with repeats. */
  public int[] places(String text) {
    IntStream.Builder places = IntStream.builder();
    String padded = "\n" + text + "\n";
    for (int from = 0; from < padded.length(); from++) {
      int hash = 1;
      for (int at = from; at < Math.min(padded.length(), from + 4); at++) {
        hash = hash * 65_599 + padded.charAt(at);
        places.add(place(hash));
      }
    }
    if (this == CHARACTERS_AND_WORDS) {
      List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
      for (int i = 0; i < words.size(); i++) {
        places.add(PLACES + place(words.get(i).hashCode()));
        if (i > 0) {
          places.add(PLACES + place((words.get(i - 1) + " " + words.get(i)).hashCode()));
        }
      }
    }
    int[] all = places.build().toArray();
    Arrays.sort(all);
    return all;
  }

  private static int place(int hash) {
    return (int) ((hash * 0x9E37_79B9_7F4A_7C15L) >>> 40) & (PLACES - 1);
  }
}
