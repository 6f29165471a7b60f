package dev.ductus.cli;

import static dev.ductus.cli.DocumentCommandsTest.EXPAND;
import static dev.ductus.cli.DocumentCommandsTest.SAMPLES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import dev.ductus.spi.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchRunTest {
  @TempDir Path in;
  @TempDir Path out;

  @Test
  void aFolderIsMirroredAndItsBadFilesListed() throws IOException {
    Files.writeString(Files.createDirectory(in.resolve("deep")).resolve("a.md"), "I *don't* know.");
    Files.copy(SAMPLES.resolve("letter.odt"), in.resolve("b.odt"));
    Files.write(in.resolve("bad.txt"), new byte[] {1, 0, 2});
    Files.write(in.resolve(".DS_Store"), new byte[] {1, 0, 2});
    Cli run = Cli.run("apply", EXPAND, "-i", in, "-o", out);
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("bad.txt: is a binary", "Answered 2 of 3").doesNotContain("DS_");
    assertThat(out.resolve("deep/a.md")).hasContent("I *do not* know.");
    assertThat(out.resolve("b.odt.txt")).content(UTF_8).startsWith("I do not usually");
  }

  @Test
  void resumingDoesOnlyWhatIsMissingOrHasChanged() throws IOException {
    for (String name : List.of("kept.txt", "missing.txt", "stale.txt")) {
      Files.writeString(in.resolve(name), "I don't know.");
    }
    Files.writeString(out.resolve("kept.txt"), "Earlier.");
    Files.setLastModifiedTime(
        Files.writeString(out.resolve("stale.txt"), "Earlier."), FileTime.fromMillis(0));
    assertThat(Cli.run("apply", EXPAND, "-i", in, "-o", out, "--resume").err())
        .contains("3 of 3 (1 in an earlier run)");
    assertThat(out.resolve("kept.txt")).hasContent("Earlier.");
    assertThat(out.resolve("missing.txt")).hasContent("I do not know.");
    assertThat(out.resolve("stale.txt")).hasContent("I do not know.");
  }

  @Test
  void answersNeverBecomeOrReplaceInputs() throws IOException {
    Files.writeString(in.resolve("a.txt"), "I don't know.");
    assertThat(Cli.run("apply", EXPAND, "-i", in, "-o", in).status()).isEqualTo(2);
    Cli.run("apply", EXPAND, "-i", in, "-o", in.resolve("out"));
    assertThat(Cli.run("apply", EXPAND, "-i", in, "-o", in.resolve("out")).err())
        .contains("1 of 1");
  }

  @Test
  void anItemThatNeverEndsFailsAlone() {
    var err = new ByteArrayOutputStream();
    Subcommand command = new ReadCommand();
    command.attach(
        new Terminal(InputStream.nullInputStream(), System.out, new PrintStream(err, true, UTF_8)));
    command.timeout = 0.05;
    int status =
        new BatchRun(command, Settings.defaults().withThreads(1))
            .over(
                List.of(Path.of("endless"), Path.of("quick")),
                out::resolve,
                item -> {
                  while (item.endsWith("endless")) {
                    LockSupport.park();
                    Cancellation.check();
                  }
                  return Optional.of(new byte[] {'a'});
                });
    assertThat(status).isEqualTo(3);
    assertThat(err.toString(UTF_8)).contains("endless: not done within 0.05 s");
    assertThat(out.resolve("quick")).hasContent("a");
  }
}
