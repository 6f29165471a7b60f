package dev.ductus.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightsFileTest {
  @Test
  void aFileIsReadOnceAndAFailedLoadCanBeRetried(@TempDir Path folder) {
    Path path = folder.resolve(Adapter.FILE);
    Adapter written = Adapter.of("base", "hash", Map.of("w", Weight.of(new int[] {7, -1})));
    try (Toolkit kit = Toolkit.load()) {
      assertThatThrownBy(() -> WeightsFile.at("mine", path).adapter(kit))
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith(path + ": no such file");
      written.write(path);
      Adapter read = WeightsFile.at("mine", path).adapter(kit);
      assertThat(read.tensor("w").ints()).containsExactly(7, -1);
      assertThat(WeightsFile.at("mine", path).adapter(kit)).isSameAs(read);
    }
  }

  @Test
  void aShippedFileThatIsAbsentNamesItsJar() {
    try (Toolkit kit = Toolkit.load()) {
      assertThatThrownBy(() -> WeightsFile.shipped("x", "weights/none", getClass()).adapter(kit))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("ductus-weights");
    }
  }

  @ParameterizedTest
  @CsvSource({"3, newer Ductus", "1, train it again", "two, is not a model", ", is not a model"})
  void anotherVersionIsRefusedWithItsRemedy(String found, String remedy) {
    assertThatThrownBy(() -> WeightsFile.checkVersion("file", "a model", found, 2))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(remedy);
  }
}
