package dev.ductus.detectors.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedPassageTest {
  private static final String COPIED = Samples.FORMAL.get(1);

  private static List<SharedPassage> among(String... texts) {
    return SharedPassage.among(Stream.of(texts).map(Document::of).toList());
  }

  @Test
  void findsACopyWithAFewWordsChangedAsOnePassage() {
    String copy =
        "🙂 "
            + Samples.CASUAL.get(0)
            + "\n\n"
            + COPIED.replace("ninety", "90").replace("chiefly", "MOSTLY");
    List<SharedPassage> found = among(Samples.CASUAL.get(1), Samples.formal(), copy);
    assertThat(found).map(SharedPassage::document).containsExactly(1);
    assertThat(found.get(0).other()).isEqualTo(2);
    assertThat(found.get(0).span().of(Samples.formal()) + ".").isEqualTo(COPIED);
    assertThat(found.get(0).otherSpan().of(copy)).startsWith("During").endsWith("poultry");
  }

  @Test
  void leavesOutQuotationsShortPhrasesAndWhatEveryoneHas() {
    assertThat(among(COPIED, "As the history has it, “" + COPIED + "” That is all.")).isEmpty();
    assertThat(among(COPIED, COPIED.substring(0, 90))).isEmpty();
    assertThat(among(COPIED, COPIED, COPIED, COPIED)).isEmpty();
    assertThat(among("", "Hi.")).isEmpty();
    assertThat(among()).isEmpty();
  }
}
