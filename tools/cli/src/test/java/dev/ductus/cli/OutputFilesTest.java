package dev.ductus.cli;

import static dev.ductus.cli.BatchCommandsTest.write;
import static dev.ductus.cli.DocumentCommandsTest.CLERK;
import static dev.ductus.cli.DocumentCommandsTest.EXPAND;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFilesTest {
  @TempDir Path folder;

  @Test
  void anInputIsSparedUnderAnyName() throws IOException {
    Path text = write(folder, "a.txt", "I don't.");
    for (Path target :
        List.of(
            folder.resolve("./a.txt"),
            Files.createLink(folder.resolve("hard.txt"), text),
            Files.createSymbolicLink(folder.resolve("soft.txt"), text),
            Files.createSymbolicLink(folder.resolve("here"), folder).resolve("a.txt"))) {
      assertThat(Cli.run("apply", text, EXPAND, "-o", target).err()).contains("is an input");
    }
    assertThat(text).hasContent("I don't.");
  }

  @Test
  void aFileThatAnOperatorsOptionOrATableNamesIsAnInputToo() throws IOException {
    Path vectors = write(folder, "vectors.txt", "big 1 0\nlarge 1 0.1\n");
    Cli run = Cli.pipe("A big box.", "apply", "--step=embedding:vectors=" + vectors, "-o", vectors);
    assertThat(run.err()).contains("is an input");

    Path listed = Files.copy(CLERK, folder.resolve("listed.txt"));
    Files.copy(CLERK.resolveSibling("chatter.txt"), folder.resolve("other.txt"));
    Path table = write(folder, "corpus.csv", "a,listed.txt\nb,other.txt\n");
    Cli verify =
        Cli.run(
            "verify", CLERK, "--known", CLERK, "--classic", "--reference", table, "--html", listed);
    assertThat(verify.err()).contains("is an input");
    assertThat(listed).hasSameBinaryContentAs(CLERK);
  }

  @Test
  void twoOutputsCannotShareAFile() throws IOException {
    Path out = folder.resolve("out.txt");
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), out);
    Cli run = Cli.pipe("I don't.", "apply", EXPAND, "-o", out, "--html", link);
    assertThat(run.status()).isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  @Test
  void aLinkIsWrittenThrough() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("real.txt"));
    for (String text : List.of("I don't.", "We don't.")) {
      Cli.pipe(text, "apply", EXPAND, "-o", link);
      assertThat(link).isSymbolicLink();
      assertThat(folder.resolve("real.txt")).hasContent(text.replace("don't", "do not"));
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aPipeIsWrittenThrough() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    FutureTask<String> read = new FutureTask<>(() -> Files.readString(pipe));
    Thread reader = new Thread(read);
    reader.setDaemon(true);
    reader.start();
    assertThat(Cli.pipe("I don't.", "apply", EXPAND, "-o", pipe).status()).isZero();
    assertThat(Files.isRegularFile(pipe)).isFalse();
    assertThat(read.get()).isEqualTo("I do not.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "changes --data=d --base",
        "changes --data=d --from",
        "classifier --data=d --base",
        "encoder --data=d --base",
        "rewriter --pairs=p --base",
        "transfer --from=a --into=b --base"
      })
  void trainingSparesTheWeightsThatItStartsFrom(String recipe) throws IOException {
    Path start = Files.createDirectory(folder.resolve("start"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), start);
    Object[] command = ("train " + recipe).split(" ", -1);
    Cli run = Cli.run(ObjectArrays.concat(command, new Object[] {start, "-o", link}, Object.class));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("is an input, and would be overwritten");
    assertThat(start).isEmptyDirectory();
  }
}
