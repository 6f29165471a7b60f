package dev.ductus.example.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the module path, a host can reach nothing but the promised packages. */
class EveryJobIT {
  private static final Path CORPUS = Path.of("../cli/src/test/resources/corpus").toAbsolutePath();

  @Test
  void doesEveryJobOnTheModulePath(@TempDir Path home) throws Exception {
    List<Path> jars = Jvm.jars("example-host");
    Path wordNet =
        jars.stream()
            .filter(jar -> jar.getFileName().toString().startsWith("extjwnl-data"))
            .findFirst()
            .orElseThrow();
    String printed =
        Jvm.run(
            List.of(),
            home,
            "-p",
            jars,
            "--patch-module",
            "extjwnl=" + wordNet,
            "--add-modules",
            "ALL-MODULE-PATH",
            "-m",
            "ductus.example.host/" + EveryJob.class.getName(),
            CORPUS.resolve("questioned/chatty.txt"),
            CORPUS.resolve("known"),
            CORPUS.resolve("known/chatty"),
            home);
    assertThat(printed)
        .contains("repeat {\"repeated\":true", "\"candidates\":[{\"author\":\"chatty\"")
        .contains("\"risk\":{\"before\":0.", "\"state\":\"absent\"")
        .containsPattern("batch [1-9]");
    assertThat(home.resolve("evidence.html")).content().contains("<style>", "likelihood ratio");
  }
}
