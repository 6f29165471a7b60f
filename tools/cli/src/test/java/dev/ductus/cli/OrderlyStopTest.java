package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrderlyStopTest {
  @Test
  void aSignalEndsTrainingBetweenTwoSteps(@TempDir Path folder) throws Exception {
    Path pairs = folder.resolve("pairs.tsv");
    Files.write(pairs, IntStream.range(1, 25).mapToObj(i -> "a".repeat(i) + "\tthe cat").toList());
    Process training =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "train",
                "rewriter",
                "--pairs=" + pairs,
                "--base=../../engine/neural/src/test/resources/oracle/t5",
                "--epochs=1000",
                "--batch-size=1",
                "-o=" + folder.resolve("model"))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader log = training.inputReader(UTF_8)) {
      assertThat(log.lines().anyMatch(line -> line.startsWith("Training"))).isTrue();
      training.toHandle().destroy();

      assertThat(log.lines().collect(Collectors.joining("\n"))).contains("ductus: stopped");
      assertThat(training.waitFor()).isEqualTo(143);
    } finally {
      training.destroyForcibly();
    }
  }
}
