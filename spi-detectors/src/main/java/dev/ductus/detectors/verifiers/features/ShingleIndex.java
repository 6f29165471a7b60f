package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.cursors.IntCursor;
import java.util.Arrays;
import java.util.List;

/** An index of a quarter of each author's runs of eight words, to find copied passages. */
public final class ShingleIndex {
  private static final int LENGTH = 8;
  private static final int ONE_IN = 4;

  /** A run's hash in the high half and its author in the low half, sorted. */
  private final long[] entries;

  private final int authors;

  public ShingleIndex(List<List<TokenizedText>> byAuthor) {
    authors = byAuthor.size();
    LongArrayList all = new LongArrayList();
    for (int author = 0; author < authors; author++) {
      for (IntCursor run : runs(byAuthor.get(author))) {
        all.add(((long) run.value << 32) | author);
      }
    }
    entries = all.toArray();
    Arrays.sort(entries);
  }

  private static IntHashSet runs(List<TokenizedText> texts) {
    IntHashSet runs = new IntHashSet();
    for (TokenizedText tokens : texts) {
      int hash = 0;
      for (int i = 0, words = 0; i < tokens.size; i++) {
        if (tokens.isWord(i)) {
          // Each word's hash is shifted out again after LENGTH words.
          hash = (hash << (Integer.SIZE / LENGTH)) + tokens.hashes[i];
          if (++words >= LENGTH && TokenizedText.extend(0, hash) % ONE_IN == 0) {
            runs.add(hash);
          }
        }
      }
    }
    return runs;
  }

  /** Returns, for each author, about how many of the text's words lie in runs that they have. */
  public int[] wordsSharedWith(TokenizedText text) {
    int[] shared = new int[authors];
    for (IntCursor run : runs(List.of(text))) {
      int found = Arrays.binarySearch(entries, (long) run.value << 32);
      for (int at = found < 0 ? -1 - found : found;
          at < entries.length && entries[at] >> 32 == run.value;
          at++) {
        shared[(int) entries[at]] += ONE_IN;
      }
    }
    return shared;
  }
}
