package dev.ductus.detectors.changes.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A document's units, joined into blocks that are few enough to scan. In an essay a block is a
 * paragraph.
 *
 * @param runs each block's units
 * @param texts each block's text
 */
public record ProseBlocks(List<Run> runs, List<String> texts) {
  /** About the most blocks that a document is cut into, until they are as long as they get. */
  private static final int BLOCKS = 36;

  private static final int LONGEST_MINIMUM = 100;
  private static final int SENTENCES_MINIMUM = 60;
  private static final int SHORT_PARAGRAPH = 30;

  /** Joins paragraphs. */
  public static ProseBlocks ofParagraphs(List<String> paragraphs) {
    return of(paragraphs, unit -> true);
  }

  /** Joins paragraphs or sentences, given which of them open a paragraph. */
  public static ProseBlocks of(List<String> units, IntPredicate opensParagraph) {
    int[] words = units.stream().mapToInt(ProsePieces::words).toArray();
    int total = Arrays.stream(words).sum();
    long paragraphs = IntStream.range(0, words.length).filter(opensParagraph).count();
    // Paragraphs as short as sentences are joined as sentences are.
    int least = total < SHORT_PARAGRAPH * paragraphs ? SENTENCES_MINIMUM : 1;
    int fewest = Math.min(LONGEST_MINIMUM, Math.max(least, total / BLOCKS));
    int[] toParagraphEnd = new int[words.length + 1];
    for (int i = words.length - 1; i >= 0; i--) {
      boolean last = i + 1 == words.length || opensParagraph.test(i + 1);
      toParagraphEnd[i] = words[i] + (last ? 0 : toParagraphEnd[i + 1]);
    }
    List<Run> runs = new ArrayList<>();
    for (int start = 0, end = 1, held = 0; end <= words.length; end++) {
      held += words[end - 1];
      boolean full =
          end == words.length
              || (held >= fewest
                  && (opensParagraph.test(end)
                      || Math.min(held, 2 * toParagraphEnd[end]) >= SENTENCES_MINIMUM));
      if (full) {
        runs.add(new Run(start, end));
        start = end;
        held = 0;
      }
    }
    return new ProseBlocks(
        runs, runs.stream().map(run -> String.join(" ", run.of(units))).toList());
  }

  /** Returns the units of a run of blocks. */
  public Run units(Run blocks) {
    return new Run(runs.get(blocks.start()).start(), runs.get(blocks.end() - 1).end());
  }

  @Override
  public String toString() {
    return "ProseBlocks[" + runs.size() + " blocks]";
  }
}
