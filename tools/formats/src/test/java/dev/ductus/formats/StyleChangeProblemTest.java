package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StyleChangeProblemTest {
  @TempDir Path folder;

  private StyleChangeProblem problem(String text, String truth) throws IOException {
    Path level = Files.createDirectories(folder.resolve("hard"));
    Files.writeString(level.resolve("truth-problem-7.json"), truth);
    return StyleChangeProblem.read(Files.writeString(level.resolve("problem-7.txt"), text));
  }

  @Test
  void splitsOnLineFeedsOnly() throws IOException {
    var problem = problem("a\rb\r\nc\n\nd\n", "{\"authors\": 2, \"changes\": [0, 1, 0]}");
    assertThat(problem.units()).containsExactly("a\rb", "c", "", "d");
    assertThat(problem.id()).isEqualTo("7");
    assertThat(problem.truth().changes()).containsExactly(false, true, false);
    assertThat(problem.truth().authors()).hasValue(2);
    assertThat(StyleChangeProblem.folders(folder)).containsExactly(folder.resolve("hard"));
    assertThat(StyleChangeProblem.files(folder.resolve("hard"))).containsExactly(problem.file());
  }

  @Test
  void refusesTruthThatDoesNotFit() throws IOException {
    assertThatThrownBy(problem("a\nb", "{\"changes\": [0, 1]}")::truth)
        .hasMessageEndingWith("truth-problem-7.json: has 2 changes for 1 boundaries");
    assertThatThrownBy(problem("a\nb", "{\"changes\": [2]}")::truth).hasMessageContaining("0 or 1");
    assertThatThrownBy(problem("a\nb", "{")::truth).hasMessageEndingWith("is not JSON");
  }
}
