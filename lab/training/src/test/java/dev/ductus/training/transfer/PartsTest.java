package dev.ductus.training.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.TextFile;
import dev.ductus.models.Model;
import dev.ductus.training.Torch;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PartsTest {
  private final Random random = new Random(1);
  private final NearestNeighbours neighbours =
      new NearestNeighbours(Torch.start(Settings.defaults().withThreads(1)));

  @Test
  void noiseMasksAThirdOfTheWordsInSpansAndAddsAMask() {
    String text = "a b c d e f g h i j k l m n o p q r s t";
    int masks = 0;
    for (int i = 0; i < 200; i++) {
      List<String> noised = List.of(BartNoise.apply(text, random).split(" ", -1));
      assertThat(noised.stream().filter(word -> !word.equals(BartNoise.MASK)))
          .hasSize(13)
          .isSorted();
      masks += noised.size() - 13;
    }
    assertThat(masks / 200.0).isBetween(2.5, 4.0);
    assertThat(IntStream.range(0, 50).mapToObj(i -> BartNoise.apply("a b c. d e f.", random)))
        .anyMatch(noised -> noised.matches(".*d.*a.*"));
  }

  @Test
  void theIndexOfCellsFindsPlantedPartnersAmongManyKeys() {
    float[][] keys = new float[20_000][32];
    float[][] queries = new float[200][32];
    for (int i = 0; i < keys.length; i++) {
      for (int j = 0; j < 32; j++) {
        keys[i][j] = (float) random.nextGaussian();
        if (i % 100 == 0) {
          queries[i / 100][j] = keys[i][j] + 0.3f * (float) random.nextGaussian();
        }
      }
    }
    var found = neighbours.find(CorpusCentring.centre(queries), CorpusCentring.centre(keys), 4);
    assertThat(IntStream.range(0, 200).filter(i -> found[i].keys[0] == 100 * i).count())
        .isGreaterThan(190);
  }

  @Test
  void onlyMutualBestMatchesArePaired() {
    float[][] left = {{1, 0, 0}, {0.8f, 0.6f, 0}, {0, 0, 1}};
    float[][] right = {{0, 0.6f, 0.8f}, {1, 0, 0}};
    MarginMatcher matching = new MarginMatcher(left, right, neighbours);
    assertThat(IntStream.range(0, 3).map(matching::partner)).containsExactly(1, -1, 0);
    assertThat(matching.margin(0)).isGreaterThan(1);
  }

  @Test
  void swapsFindEachMarkersCounterpartByItsCompany() {
    List<String> from = new ArrayList<>();
    List<String> into = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      from.add("we saw the dog and a cat " + i);
      into.add("we saw ye dog plus a cat " + i);
    }
    MarkerSwapper swaps = new MarkerSwapper(from, into);
    assertThat(swaps.apply("ye fox plus ye hen", StyleSide.INTO, random))
        .isEqualTo("the fox and the hen");
    assertThat(swaps.apply("a cat", StyleSide.FROM, random)).isEqualTo("a cat");
  }

  @Test
  void aStyleOfAddedWordsIsPlantedWhereTheyWereSeen() {
    MarkerSwapper swaps =
        new MarkerSwapper(
            IntStream.range(0, 40).mapToObj(i -> "shut the blasted door " + i).toList(),
            IntStream.range(0, 40).mapToObj(i -> "shut the door " + i).toList());
    assertThat(swaps.apply("open the door", StyleSide.INTO, random))
        .isEqualTo("open the blasted door");
  }

  @Test
  void paragraphsAndWrappedProseAreSplitIntoSentences() {
    List<String> sentences =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    "The cat sat on the mat "
                        + "and sat ".repeat(i % 10)
                        + "a".repeat(1 + i / 10)
                        + "t.")
            .toList();
    String paragraph = String.join(" ", sentences);
    try (Toolkit kit = Toolkit.load()) {
      Model model = Model.load(kit, "../../engine/neural/src/test/resources/oracle/t5");
      for (String text : List.of(paragraph, paragraph.replaceAll("(.{65}\\S*) ", "$1\r\n"))) {
        List<String> warnings = new ArrayList<>();
        assertThat(
                SentenceFile.read(
                    new TextFile("a.txt", text), kit.analyzer(), model.tokenizer(), warnings::add))
            .isEqualTo(sentences);
        assertThat(warnings).anyMatch(warning -> warning.contains("split into sentences"));
      }
    }
  }
}
