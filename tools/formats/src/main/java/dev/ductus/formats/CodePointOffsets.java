package dev.ductus.formats;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts one text's UTF-16 offsets to the code-point offsets that files and JSON use. */
public final class CodePointOffsets {
  private final int[] lowSurrogates;

  /** Indexes the text. */
  public CodePointOffsets(String text) {
    lowSurrogates =
        IntStream.range(1, text.length())
            .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
            .toArray();
  }

  /** Returns the number of code points before a UTF-16 offset. */
  public int of(int offset) {
    int found = Arrays.binarySearch(lowSurrogates, offset);
    return offset - (found >= 0 ? found : -found - 1);
  }
}
