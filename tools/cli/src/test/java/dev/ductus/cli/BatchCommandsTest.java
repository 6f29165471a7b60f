package dev.ductus.cli;

import static dev.ductus.cli.DocumentCommandsTest.EXPAND;
import static dev.ductus.cli.DocumentCommandsTest.SAMPLES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandsTest {
  private static final String TEXT = "I don't know.";

  @TempDir Path in;
  @TempDir Path out;
  @TempDir Path known;

  static Path write(Path folder, String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Cli expand(Object... more) {
    Object[] usual = {"apply", EXPAND, "-i", in, "-o", out};
    return Cli.run(ObjectArrays.concat(usual, more, Object.class));
  }

  private Cli mask(Object... more) {
    Object[] usual = {"mask", "--classic", "--method=mask:steps=contractions", "-i", in, "-o", out};
    return Cli.run(ObjectArrays.concat(usual, more, Object.class));
  }

  private List<String> answers() throws IOException {
    try (Stream<Path> files = Files.walk(out)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> out.relativize(file).toString())
          .filter(name -> !name.startsWith("."))
          .toList();
    }
  }

  @Test
  void aFolderIsMirroredAndEveryFileHasARow() throws IOException {
    write(in, "deep/a.md", "I *don't* know.");
    write(in, ".notes.txt", TEXT);
    Files.copy(SAMPLES.resolve("letter.odt"), in.resolve("b.odt"));
    Files.write(in.resolve("bad.txt"), new byte[] {1, 0, 2});
    Files.write(in.resolve(".DS_Store"), new byte[] {1, 0, 2});
    Cli run = expand();
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err())
        .contains("bad.txt: is a binary", "Answered 2 of 3", ".notes.txt: is hidden")
        .containsPattern("answered .*a\\.md -> .*a\\.md: changed")
        .doesNotContain("DS_");
    assertThat(out.resolve("deep/a.md")).hasContent("I *do not* know.");
    assertThat(out.resolve("b.odt.txt")).content(UTF_8).startsWith("I do not usually");
  }

  @Test
  void resumingKeepsOnlyAnswersToTheSameInputAndOptions() throws IOException {
    for (String name : List.of("kept.txt", "missing.txt", "stale.txt")) {
      write(in, name, TEXT);
    }
    write(known, "k.txt", "We shall see.");
    expand("--author", known);
    Files.delete(out.resolve("missing.txt"));
    var time = Files.getLastModifiedTime(in.resolve("stale.txt"));
    Files.setLastModifiedTime(write(in, "stale.txt", "I didn't go."), time);
    assertThat(expand("--author", known, "--resume", "--threads=1").err())
        .contains("3 of 3 (1 in an earlier run)");
    assertThat(out.resolve("missing.txt")).hasContent("I do not know.");
    assertThat(out.resolve("stale.txt")).hasContent("I did not go.");

    write(known, "k.txt", "We shall not see.");
    assertThat(expand("--author", known, "--resume").err()).doesNotContain("earlier run");
    expand("--author", known, "--resume", "--protect", "don't");
    assertThat(out.resolve("kept.txt")).hasContent(TEXT);
  }

  @Test
  void aFileThatTheBatchDidNotSaveIsNeitherResumedNorReplacedUnlessForced() throws IOException {
    write(in, "a.txt", TEXT);
    write(in, "b.txt", TEXT);
    write(out, "b.txt", TEXT);
    Cli run = expand("--resume");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("b.txt", "--force");
    assertThat(answers()).containsExactly("b.txt");

    assertThat(expand("--resume", "--force").status()).isZero();
    assertThat(out.resolve("b.txt")).hasContent("I do not know.");
    write(out, "b.txt", "Edited by hand.");
    assertThat(expand().status()).isEqualTo(2);
    assertThat(out.resolve("b.txt")).hasContent("Edited by hand.");
  }

  @Test
  void nothingThatIsReadIsOverwrittenEvenByForce(@TempDir Path links) throws IOException {
    write(in, "a.txt", TEXT);
    Path old = write(in, "old/a.txt", "An original.");
    Path text = write(known, "a.txt", "A known text.");
    Files.createLink(Files.createDirectory(links.resolve("hard")).resolve("a.txt"), text);
    Files.createSymbolicLink(Files.createDirectory(links.resolve("soft")).resolve("a.txt"), old);
    for (Path target :
        List.of(
            in,
            known,
            known.resolve("new"),
            in.resolve("old"),
            Files.createSymbolicLink(links.resolve("toInput"), in),
            Files.createSymbolicLink(links.resolve("toOld"), in.resolve("old")),
            links.resolve("hard"),
            links.resolve("soft"))) {
      Cli run = Cli.run("apply", EXPAND, "-i", in, "-o", target, "--author", known, "--force");
      assertThat(run.status()).as(target.toString()).isEqualTo(2);
    }
    assertThat(old).hasContent("An original.");
    assertThat(text).hasContent("A known text.");
    assertThat(in.resolve("a.txt")).hasContent(TEXT);
  }

  @Test
  void answersInsideTheInputAreNotTakenForInputs() throws IOException {
    write(in, "a.txt", TEXT);
    Cli.run("apply", EXPAND, "-i", in, "-o", in.resolve("out"));
    assertThat(Cli.run("apply", EXPAND, "-i", in, "-o", in.resolve("out")).err())
        .contains("1 of 1");
  }

  @Test
  void aNameThatGivesTheWriterAwayIsReplacedAndKeptOutOfTheRecord() throws IOException {
    String letter = "The boxes were late, and Tobias Placeholder knew.\n\nRegards,\nWanda Sample\n";
    write(in, "Wanda_Sample.txt", letter);
    write(in, "wandaSample/notes.md", letter);
    write(in, "late boxes.txt", letter);
    Cli run = mask();
    assertThat(run.status()).isZero();
    assertThat(answers())
        .containsExactlyInAnyOrder("document-1.txt", "late boxes.txt", "document-3.md");
    assertThat(run.err()).containsPattern("Wanda_Sample.txt -> .*document-1.txt: .*risk.*Tobias");
    assertThat(out.resolve(".ductus-batch")).content().matches("[0-9a-f \n]+");
    assertThat(mask("--resume").err()).contains("(3 in an earlier run)");
  }

  @Test
  void aWithheldTextTakesItsEarlierDraftWithItAndTheBatchGoesOn() throws IOException {
    write(in, "fine.txt", TEXT);
    write(in, "other.txt", WithholdingTest.SPANISH);
    assertThat(mask("--allow-partial").status()).isZero();
    assertThat(answers()).hasSize(2);
    assertThat(mask("--resume").status()).isEqualTo(4);
    assertThat(answers()).containsExactly("fine.txt");
    write(in, "empty.txt", "");
    assertThat(mask().status()).isEqualTo(3);
  }

  @Test
  void pansLayoutIsAssumedOnlyWhereTheFolderCanBeNothingElse() throws IOException {
    write(in, "job/original.txt", TEXT);
    write(in, "job/same-author01.txt", "We shall see about that.");
    Cli pan = mask();
    assertThat(pan.err()).contains("PAN's layout", "--layout files");
    assertThat(answers()).containsExactly("job/obfuscation.json");

    Files.delete(out.resolve("job/obfuscation.json"));
    write(in, "other.txt", TEXT);
    assertThat(mask().err()).doesNotContain("PAN");
    assertThat(answers())
        .containsExactlyInAnyOrder("job/original.txt", "job/same-author01.txt", "other.txt");
    assertThat(mask("--layout", "pan").err()).contains("other.txt: is in no problem's folder");
  }
}
