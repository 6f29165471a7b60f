package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StelTaskTest {
  private static final String HEADER =
      "\tAnchor 1\tAnchor 2\tAlternative 1.1\tAlternative 1.2\tCorrect Alternative\n";

  @TempDir Path folder;

  @Test
  void putsTheAlternativesInTheAnchorsOrder() throws IOException {
    Path file = folder.resolve("case.tsv");
    Files.writeString(file, HEADER + "0\tA\ta\tB\tb\t1\n1\t\"C \"\"D\"\"\"\tc\te\tE\t2\n");
    assertThat(StelTask.matches(file)).isTrue();
    assertThat(StelTask.read(file))
        .containsExactly(
            new StelTask("case", "A", "a", "B", "b"),
            new StelTask("case", "C \"D\"", "c", "E", "e"));
  }

  @Test
  void refusesAnUnknownAnswer() throws IOException {
    Path file = Files.writeString(folder.resolve("case.tsv"), HEADER + "0\tA\ta\tB\tb\t3\n");
    assertThatThrownBy(() -> StelTask.read(file)).hasMessageContainingAll("row 1", "1 or 2");
  }
}
