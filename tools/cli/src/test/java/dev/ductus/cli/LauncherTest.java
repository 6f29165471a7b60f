package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the release archive's launcher, around a stand-in for the command line. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String STAND_IN =
      """
      package dev.ductus.cli;

      public class Main {
        public static void main(String[] args) throws Exception {
          System.in.transferTo(System.out);
          System.out.print(java.util.List.of(args));
          System.out.print(ClassLoader.getSystemResource("plug-in.txt") != null);
          System.exit(4);
        }
      }
      """;

  @TempDir Path folder;

  private static void tool(String name, Object... args) {
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  private Path install() throws IOException {
    Path home = folder.resolve("my programs");
    for (String part : List.of("bin", "lib", "plugins")) {
      Files.createDirectories(home.resolve(part));
    }
    Files.copy(Path.of("src/assembly/bin/ductus"), home.resolve("bin/ductus"));
    Files.copy(Path.of("src/assembly/launch.sh"), home.resolve("lib/launch.sh"));
    tool(
        "javac",
        "-proc:none",
        "-d",
        folder,
        Files.writeString(folder.resolve("Main.java"), STAND_IN));
    tool("jar", "cf", home.resolve("lib/main.jar"), "-C", folder, "dev");
    return home;
  }

  /** Returns both outputs together. */
  private String launch(Path launcher, String options) throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder("sh", launcher.toString(), "two words", "*").redirectErrorStream(true);
    command.redirectInput(Files.writeString(folder.resolve("input"), "piped ").toFile());
    command.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS"));
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));
    command.environment().put("DUCTUS_JAVA_OPTS", options);
    Process process = command.start();
    try (InputStream out = process.getInputStream()) {
      String said = new String(out.readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(said).isEqualTo(4);
      return said;
    }
  }

  @Test
  void theClassDataArchiveIsMadeOnceAndNeverHeardOf() throws IOException, InterruptedException {
    Path home = install();
    Path link = Files.createSymbolicLink(folder.resolve("link"), home.resolve("bin/ductus"));
    assertThat(launch(link, "")).isEqualTo("piped [two words, *]false");

    Files.writeString(folder.resolve("plug-in.txt"), "");
    tool("jar", "cf", home.resolve("plugins/mine.jar"), "-C", folder, "plug-in.txt");
    // With this option the JVM would not start on an archive that did not suit it.
    assertThat(launch(link, "-Xshare:on -Xmx64m")).isEqualTo("piped [two words, *]true");

    List<Path> made;
    try (Stream<Path> files = Files.list(home.resolve("lib"))) {
      made = files.filter(file -> file.getFileName().toString().startsWith("classes")).toList();
    }
    assertThat(made).singleElement().satisfies(file -> assertThat(file).isNotEmptyFile());
    Files.delete(made.get(0));
    Files.writeString(made.get(0), "Not what this JVM wrote. ".repeat(1000));
    assertThat(launch(link, "")).isEqualTo("piped [two words, *]true");
  }
}
