package dev.ductus.testkit;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** The texts that an operator is tried on. */
final class ContractTexts {
  private static final String PLAIN =
      """
      I don't think we'll get the boat out this week. It's been blowing hard since Sunday, and the \
      old ropes aren't what they were. My brother says that he's seen worse, but then he always \
      does. We bought a big new anchor in order to be safe, and it's still in the back of the car.

      Honestly, I can't wait to be on the water again! You'd love it out by the islands. There are \
      12 seals on the far rock most mornings, and they don't mind us at all. If you want to come, \
      just let me know by Friday, because I'll have to find you a coat and a pair of boots.\
      """;
  private static final String FORMAL =
      """
      The committee has considered the report, and it is of the opinion that the harbour wall \
      should be repaired without delay; the cost, which is not small, will be met from the reserve. \
      However, the members do not accept that the damage was caused by neglect. It was observed by \
      Dr. Lee that the storms of Jan. 5 were the most severe upon record.

      With regard to the moorings, a large number of complaints have been received. The clerk is \
      instructed to reply to each of them, and to explain that the fees cannot be reduced until the \
      work is complete. The “visitors’ pontoon” will remain closed — for the present — to all craft.\
      """;
  private static final List<String> AWKWARD =
      List.of(
          "",
          " ",
          "\n\n",
          ".",
          "a",
          "'",
          "\uD83D",
          "🙂🙂 don't",
          "καλή μέρα φίλε",
          "東京は大きい。",
          "שלום عالم",
          "İß ǅ ﬁn",
          "[UNK] <mask> </s>",
          "do\u200Bn't\r\ngo",
          "a".repeat(300));
  private static final int[][] BLOCKS = {
    {0, 0x80}, {0xA0, 0x370}, {0x590, 0x700}, {0x2000, 0x2070}, {0xD800, 0xE000}, {0x1F300, 0x1F700}
  };
  private static final Pattern WORD = Pattern.compile("[A-Za-z']+");
  private static final int RANDOM_TEXTS = 8;

  static final Author AUTHOR = Author.of(Document.of(PLAIN));
  static final Corpus CORPUS =
      new Corpus(Map.of("plain", AUTHOR, "formal", Author.of(Document.of(FORMAL))));

  private final Random random;
  private final String examples;
  private final String longest;

  ContractTexts(Kind kind, Descriptor descriptor, long seed) {
    // A verdict needs some length, and other kinds are quicker to test without it.
    longest =
        kind == Kind.DETECTOR
            ? FORMAL.lines().findFirst().orElseThrow() + "\n\n" + PLAIN.lines().toList().get(2)
            : PLAIN.substring(0, PLAIN.indexOf(" My brother"));
    random = new Random(seed);
    examples =
        String.join(" ", descriptor.examples().stream().map(Descriptor.Example::input).toList());
  }

  /** Returns texts of very different lengths, among them one that is empty. */
  List<String> usual() {
    return List.of(longest, (examples + " We don't know.").strip(), "Hi.", "");
  }

  /** Returns awkward texts, and English with random code points strewn in it. */
  List<String> odd() {
    List<String> texts = new ArrayList<>(AWKWARD);
    for (int i = 0; i < RANDOM_TEXTS; i++) {
      StringBuilder text =
          new StringBuilder(
              i == 0 ? longest : i % 3 == 0 ? "" : examples + " I don't go, and it's late.");
      for (int n = 1 + random.nextInt(12); n > 0; n--) {
        int[] block = BLOCKS[random.nextInt(BLOCKS.length)];
        text.insert(
            random.nextInt(text.length() + 1),
            Character.toString(random.nextInt(block[0], block[1])));
      }
      texts.add(text.toString());
    }
    return texts;
  }

  /** Locks about every third word. */
  Document partlyLocked(String text) {
    return Document.of(text)
        .lock(
            WORD.matcher(text)
                .results()
                .filter(word -> random.nextInt(3) == 0)
                .map(word -> new Span(word.start(), word.end()))
                .toList());
  }

  static Document reworded(Document text) {
    return Document.of(text.text().replace("don't", "do not").replace(" and ", ", and "));
  }
}
