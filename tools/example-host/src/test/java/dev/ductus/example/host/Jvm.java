package dev.ductus.example.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Java in a process that knows of no home, cache or folder but the one that it is given. */
final class Jvm {
  private Jvm() {}

  /** Returns what the process printed. A list among the arguments is a class path. */
  static String run(List<String> wrapper, Path home, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-Duser.home=" + home, "-Djava.io.tmpdir=" + home));
    for (Object argument : arguments) {
      command.add(
          argument instanceof List<?> jars
              ? jars.stream().map(String::valueOf).collect(Collectors.joining(File.pathSeparator))
              : argument.toString());
    }
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().keySet().removeIf(name -> name.matches("HF_.*|XDG_.*"));
    builder.environment().put("HOME", home.toString());
    Process process = builder.directory(Files.isDirectory(home) ? home.toFile() : null).start();
    try {
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(process.waitFor()).as(output).isZero();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }

  /** Returns a packaged module's jar and all that it needs. */
  static List<Path> jars(String module) throws IOException {
    Path target = Path.of("..", module, "target").toAbsolutePath().normalize();
    String own = "ductus-" + module + "-" + System.getProperty("ductus.version") + ".jar";
    return Stream.concat(
            Stream.of(target.resolve(own)),
            Stream.of(Files.readString(target.resolve("class-path")).split(File.pathSeparator, -1))
                .map(Path::of))
        .toList();
  }
}
