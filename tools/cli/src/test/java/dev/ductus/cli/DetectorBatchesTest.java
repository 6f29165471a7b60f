package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ductus.jobs.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The batches of {@code changes}, {@code verify} and {@code detect}, and what they may write. */
class DetectorBatchesTest {
  private static final String PARAGRAPH =
      "The ferry left at dawn, and the harbour was soon behind us. Nobody spoke of the weather,"
          + " although it had been the only subject for a week. We ate what we had brought, and"
          + " watched the gulls follow the boat until they lost interest in it.";
  private static final String ESSAY = (PARAGRAPH + "\n\n").repeat(3) + PARAGRAPH + "\n";
  private static final String PROBLEM = (PARAGRAPH + "\n").repeat(3) + PARAGRAPH;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Cli batch(String command, Object... more) {
    List<Object> args = new ArrayList<>(List.of(command.split(" ")));
    args.addAll(List.of("--classic", "-i", folder.resolve("in"), "-o", folder.resolve("out")));
    args.addAll(List.of(more));
    return Cli.run(args.toArray());
  }

  private List<String> answers() {
    Path out = folder.resolve("out");
    return InputFiles.list(out).stream()
        .map(file -> out.relativize(file).toString().replace('\\', '/'))
        .toList();
  }

  private int boundaries(String solution) throws IOException {
    return new ObjectMapper().readTree(folder.resolve(solution).toFile()).get("changes").size();
  }

  @Test
  void otherProseBesideProblemsMakesThemOrdinaryFiles() throws IOException {
    write("in/problem-1.txt", PROBLEM);
    write("in/problem-2.txt", PROBLEM);
    write("in/voyage.txt", ESSAY);
    Cli run = batch("changes");
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("--layout pan", "voyage.txt.json: No change of writer");
    assertThat(answers())
        .containsExactly("problem-1.txt.json", "problem-2.txt.json", "voyage.txt.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "in/hard", "in/week 2"})
  void homeworkWithBlankLinesIsNotPans(String place) throws IOException {
    write(place + "/problem-1.txt", ESSAY.strip());
    write(place + "/problem-2.txt", ESSAY.replace("\n", "\r\n"));
    assertThat(batch("changes").status()).isZero();
    assertThat(answers()).hasSize(2).allMatch(name -> name.endsWith(".txt.json"));
  }

  @Test
  void homeworkThatAnEditorSavedIsNotPans() throws IOException {
    write("in/problem-1.txt", PROBLEM + "\n");
    write("in/problem-2.txt", PROBLEM + "\n");
    batch("changes");
    assertThat(answers()).containsExactly("problem-1.txt.json", "problem-2.txt.json");
  }

  @Test
  void anUnlabelledTestSetNeedsNoOptionAndIsAnnounced() throws IOException {
    write("in/problem-1.txt", PROBLEM);
    write("in/README.md", "A sample set.");
    Cli run = batch("changes", "--json");
    assertThat(run.out()).isEqualTo("{\"solved\":1,\"failed\":0}\n");
    assertThat(run.err())
        .contains("PAN's layout", "--layout files")
        .containsPattern("skipped.*README");
    assertThat(answers()).containsExactly("solution-problem-1.json");
  }

  @Test
  void theLayoutCanBeSaid() throws IOException {
    write("in/problem-1.txt", PROBLEM);
    batch("changes", "--layout", "files");
    write("in/voyage.txt", ESSAY);
    assertThat(batch("changes", "--layout", "pan").err()).containsPattern("skipped.*voyage.txt");
    assertThat(answers()).containsExactly("problem-1.txt.json", "solution-problem-1.json");
  }

  @Test
  void solutionsGoWhereTheEvaluatorLooksUnlessSplitsWouldCollide() throws IOException {
    for (String set : List.of("easy/test", "hard/train", "hard/validation")) {
      write("in/" + set + "/problem-1.txt", PROBLEM);
      write("in/" + set + "/truth-problem-1.json", "{\"changes\": [0, 1, 0]}");
    }
    assertThat(batch("changes").status()).isZero();
    assertThat(answers())
        .containsExactly(
            "easy/solution-problem-1.json",
            "hard/train/solution-problem-1.json",
            "hard/validation/solution-problem-1.json");
    Cli scored =
        Cli.run(
            "evaluate",
            "changes",
            "--data",
            folder.resolve("in"),
            "--answers",
            folder.resolve("out"));
    assertThat(scored.out()).contains("easy");
    assertThat(scored.err()).isEmpty();
  }

  @Test
  void everyProblemGetsAnAnswerForEachLineFeed() throws IOException {
    write("in/easy/problem-ended.txt", PROBLEM + "\n");
    write("in/easy/problem-twice.txt", PROBLEM + "\r\n\r\n");
    write("in/easy/problem-gap.txt", "\n" + PROBLEM + "\n\n" + PARAGRAPH);
    write("in/easy/problem-blank.txt", " \n");
    write("in/easy/problem-binary.txt", "\0\1\2\n\0\0\3\n\0\7\0");
    assertThat(batch("changes").status()).isEqualTo(3);
    for (var problem :
        Map.of("ended", 4, "twice", 5, "gap", 6, "blank", 1, "binary", 2).entrySet()) {
      assertThat(boundaries("out/easy/solution-problem-" + problem.getKey() + ".json"))
          .as(problem.getKey())
          .isEqualTo(problem.getValue());
    }
    assertThat(batch("changes", "--resume").err()).contains("(3 in an earlier run); 2 failed");
  }

  @Test
  void aFolderThatOnlyResemblesVerificationProblemsIsOrdinary() throws IOException {
    write("in/a/known-issues.txt", ESSAY);
    write("in/a/unknown-soldier.txt", ESSAY);
    Path known = write("known.txt", ESSAY);
    String verify = "verify --method burrows-delta";
    assertThat(batch(verify, "--known", known).err()).contains("--layout files");
    assertThat(batch(verify, "--layout", "files").err()).contains("add --known");
    write("in/b/voyage.txt", ESSAY);
    assertThat(batch(verify, "--known", known).status()).isZero();
    assertThat(answers()).hasSize(3);
  }

  @Test
  void verificationProblemsAreAnnouncedAndNoFileIsSkippedInSilence() throws IOException {
    write("in/EN1/known01.txt", ESSAY);
    write("in/EN1/unknown.txt", ESSAY);
    write("in/EN1/draft.txt", ESSAY);
    write("in/truth.txt", "EN1 Y\n");
    Path theirs = write("out/answers.txt", "EN1 0.9\n");
    String verify = "verify --method burrows-delta --alone";
    assertThat(batch(verify).status()).isEqualTo(2);
    assertThat(theirs).hasContent("EN1 0.9");
    Cli run = batch(verify, "--force");
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("PAN's layout", "draft.txt").doesNotContain("truth.txt");
  }

  @Test
  void aBatchResumesOnlyForTheSameKnownTexts() throws IOException {
    write("in/voyage.txt", ESSAY);
    Path known = write("known.txt", ESSAY);
    String detect = "detect burrows-delta --resume";
    batch(detect, "--known", known);
    assertThat(batch(detect, "--known", known).err()).contains("1 in an earlier run");
    write("known.txt", ESSAY + ESSAY);
    assertThat(batch(detect, "--known", known).err()).doesNotContain("earlier run");
  }

  @Test
  void noReportReplacesATextThatATableLists() throws IOException {
    Path listed = write("ann.txt", ESSAY);
    Path questioned = write("who.txt", ESSAY);
    write("bob.txt", ESSAY + "And so home.");
    Path table = write("corpus.csv", "ann,ann.txt\nbob,bob.txt\n,who.txt\n");
    for (List<?> args :
        List.of(
            List.of("attribute", "--corpus", table, "--record", listed),
            List.of("attribute", "--corpus", table, "--record", questioned),
            List.of(
                "verify",
                questioned,
                "--known",
                questioned,
                "--reference",
                table,
                "--html",
                listed),
            List.of("changes", listed, "--html", listed),
            List.of("cluster", folder, "--html", listed),
            List.of("profile", listed, "-o", listed))) {
      Cli run = Cli.run(Stream.concat(args.stream(), Stream.of("--classic")).toArray());
      assertThat(run.err()).as(args.toString()).contains("is an input");
      assertThat(run.out()).isEmpty();
    }
    assertThat(listed).hasContent(ESSAY);
    assertThat(questioned).hasContent(ESSAY);
  }
}
