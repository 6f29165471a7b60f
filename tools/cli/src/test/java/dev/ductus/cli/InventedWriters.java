package dev.ductus.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** As many writers as a test needs. All use one sentence pattern, each with favourite words. */
final class InventedWriters {
  private static final List<List<String>> SLOTS =
      Stream.of(
              "Today |Later, |Even so, |Naturally |By then |At last |Sometimes |In short, ",
              "the keeper |the pilot |the cook |the judge |the nurse |the weaver ",
              "hopes |wants |tries |has |ought |means |is going |seems ",
              "to mend |to paint |to sell |to move |to clean |to borrow ",
              "the lid |the edge |the rest |the back |the top |the whole ",
              "of a cart|of that boat|of this chest|of our shed|of her stall|of some gate",
              " and leave| and then rest|, and so on| and go home| - and soon|; and why not",
              ". |! |... |. ")
          .map(slot -> List.of(slot.split("\\|", -1)))
          .toList();
  private static final double LOYALTY = 0.2;

  private InventedWriters() {}

  /** Writes a folder for each writer from {@code first} on, in sentences of about 15 words. */
  static Path corpus(Path folder, int first, int writers, int texts, int sentences)
      throws IOException {
    for (int writer = first; writer < first + writers; writer++) {
      Path own = Files.createDirectories(folder.resolve("writer" + writer));
      Random random = new Random(writer * 1_000_003L);
      int[] favourites = SLOTS.stream().mapToInt(slot -> random.nextInt(slot.size())).toArray();
      for (int text = 0; text < texts; text++) {
        Files.writeString(own.resolve(text + ".txt"), text(favourites, sentences, random));
      }
    }
    return folder;
  }

  private static String text(int[] favourites, int sentences, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sentences * SLOTS.size(); i++) {
      List<String> slot = SLOTS.get(i % SLOTS.size());
      boolean loyal = random.nextDouble() < LOYALTY;
      text.append(slot.get(loyal ? favourites[i % SLOTS.size()] : random.nextInt(slot.size())));
    }
    return text.toString().strip();
  }
}
