package dev.ductus.transformers.en.paraphrase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DraftSplitterTest {
  private static String apply(String source, List<Replacement> parts) {
    return Document.of(source)
        .apply(List.of(new Edit(parts, new Reason("test/x", "Tests"))))
        .text();
  }

  private static List<String> eachAlone(String source, String draft) {
    return DraftSplitter.split(source, draft).stream().map(parts -> apply(source, parts)).toList();
  }

  @Test
  void offersEachDifferenceAlone() {
    assertThat(
            eachAlone("The odd figures led to a review.", "The strange figures prompted a review."))
        .containsExactly(
            "The strange figures led to a review.", "The odd figures prompted a review.");
  }

  @Test
  void keepsBothEndsOfAMoveTogether() {
    assertThat(eachAlone("We check all of the gates daily.", "Daily, we check all of the gates."))
        .containsExactly("Daily, we check all of the gates.");
  }

  @Test
  void takesNoTypographyForAChangeAndKeepsTheSources() {
    assertThat(eachAlone("It’s “late” –\nand\u00A0da\u200Brk.", "It's \"late\" - and dark."))
        .isEmpty();
    assertThat(eachAlone("It’s cold,\nand we do not\nmind.", "It's cold, and we don't mind."))
        .containsExactly("It’s cold,\nand we don’t\nmind.");
  }

  @Provide
  Arbitrary<String> sentences() {
    return Arbitraries.of(" the", " gate", " shut", " of", " early", ",", " and", " [NAME]")
        .list()
        .ofMaxSize(9)
        .map(words -> "Then" + String.join("", words) + ".");
  }

  @Property(seed = "1", tries = 300)
  void allThePiecesTogetherGiveTheDraft(
      @ForAll("sentences") String source, @ForAll("sentences") String draft) {
    List<Replacement> parts =
        DraftSplitter.split(source, draft).stream().flatMap(List::stream).toList();
    assertThat(parts.isEmpty() ? source : apply(source, parts)).isEqualTo(draft);
  }
}
