package dev.ductus.transformers.learnt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.models.Generator.Output;
import dev.ductus.models.tensor.Adapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearntStyleTest {
  /** Never change this file: for a new version, add another. Its style has "ye" for "the". */
  private static final Path STORED =
      Path.of("src/test/resources/formats/transfer-1.safetensors.gz");

  private Adapter adapter;
  private LearntStyle style;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(STORED))) {
      Files.copy(in, folder.resolve(Adapter.FILE));
    }
    adapter = Adapter.read(folder.resolve(Adapter.FILE));
    style = LearntStyle.in(adapter, "stored").orElseThrow();
  }

  @Test
  void aStoredStyleKeepsItsClassifierCaseAndTags() {
    assertThat(style.classifier().probability("ye dog", StyleSide.INTO)).isGreaterThan(0.65);
    assertThat(style.classifier().probability("the dog", StyleSide.FROM)).isGreaterThan(0.65);
    assertThat(StyleSide.INTO.prompt(style.plain("The dog did n't .")))
        .isEqualTo("two: the dog didn't.");
    assertThat(StyleSide.FROM.prompt("a")).isEqualTo("one: a");
  }

  @Test
  void styleAndContentOutweighALittleLikelihoodOnlyWhenGuided() {
    List<Output> beams =
        List.of(
            new Output("the cat sat", -1), new Output("ye mat", -2), new Output("ye cat sat", -3));
    assertThat(style.rank("the cat sat", beams, StyleSide.INTO)).startsWith("ye cat sat");
    assertThat(
            new LearntStyle(style.classifier(), false, false)
                .rank("the cat sat", beams, StyleSide.INTO))
        .startsWith("the cat sat");
  }

  @Test
  void aNewerFormatIsRefusedAndAnAdapterOfPairsHasNoStyle() {
    assertThatThrownBy(() -> LearntStyle.in(adapter.with("ductus.transfer", "2"), "stored"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("newer Ductus");
    assertThat(LearntStyle.in(Adapter.NONE, "pairs")).isEmpty();
  }
}
