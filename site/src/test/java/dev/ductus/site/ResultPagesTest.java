package dev.ductus.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultPagesTest {
  @TempDir Path root;

  @Test
  void noPageIsStale() throws IOException {
    assertThat(ResultPages.of(Path.of("..")))
        .containsKey(Path.of("../README.md"))
        .allSatisfy(
            (page, text) ->
                assertThat(page).as("To renew it, run: %s", ResultPages.COMMAND).hasContent(text));
  }

  private void write(String results) throws IOException {
    Path folder = Files.createDirectories(root.resolve("site/src"));
    Files.writeString(folder.resolve("results.md"), results);
  }

  @Test
  void aChangedFigureReachesEachPageAndSparesTheTextAroundIt() throws IOException {
    Path page = root.resolve("b.md");
    write("=== a.md\nAUC {{auc=0.5}}\n=== b.md\nAt best {{auc}}\n");
    Files.writeString(page, "Before\n" + ResultPages.of(root).get(page) + "After\n");
    write("=== a.md\nAUC {{auc=0.7}}\n=== b.md\nAt best {{auc}}\n");
    assertThat(ResultPages.of(root).get(root.resolve("a.md"))).contains("\nAUC 0.7\n");
    assertThat(ResultPages.of(root).get(page))
        .startsWith("Before\n")
        .contains("\nAt best 0.7\n")
        .doesNotContain("0.5")
        .endsWith("After\n");
  }

  @Test
  void aFigureIsDefinedExactlyOnce() throws IOException {
    write("=== a.md\n{{auc}}\n");
    assertThatThrownBy(() -> ResultPages.of(root)).hasMessageContaining("does not define {{auc}}");
    write("=== a.md\n{{auc=1}} {{auc=2}}\n");
    assertThatThrownBy(() -> ResultPages.of(root)).hasMessageContaining("defines auc twice");
  }
}
