package dev.ductus.cli;

import static dev.ductus.cli.MaskCommandTest.KNOWN;
import static dev.ductus.cli.MaskCommandTest.LETTER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.Masking;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuspectsTest {
  private static final Path STAFF = Path.of("src/test/resources/corpus/known");
  private static final InputFiles FILES = InputFiles.standard(warning -> {});
  private static final Masking JOB =
      Masking.of(Toolkit.load(Settings.defaults().withClassic(true)))
          .withMethod(OperatorName.parse("numbers"))
          .withRelease(Release.ALWAYS);
  private static final MaskReport.Rank FIRST = new MaskReport.Rank(1, 1, 4, Optional.empty());

  @TempDir Path folder;

  private static Corpus staffAnd(String name, Author author) {
    Map<String, Author> all = new HashMap<>(FILES.corpus(STAFF).authors());
    all.put(name, author);
    return new Corpus(all);
  }

  @Test
  void theRankIsInEveryFormOfTheReport() throws IOException {
    Path page = folder.resolve("report.html");
    Path drafts = Files.createDirectory(folder.resolve("drafts"));
    Files.copy(LETTER, drafts.resolve("letter.txt"));
    String options =
        "mask --classic --method=numbers --json --author " + KNOWN + " --corpus " + STAFF;
    Cli one = run(options, LETTER, "--html", page);
    JsonNode rank = one.json().at("/risk/rank");
    assertThat(rank).hasToString("{\"before\":1,\"after\":1,\"of\":4,\"first\":null}");
    assertThat(one.err()).contains("Rank among the suspects: " + FIRST);
    assertThat(page).content().contains(FIRST.toString());
    assertThat(run(options, "-i", drafts, "-o", folder.resolve("out")).err())
        .contains("rank: " + FIRST);
  }

  private static Cli run(String options, Object... more) {
    return Cli.run(Stream.concat(Stream.of(options.split(" ", -1)), Stream.of(more)).toArray());
  }

  @Test
  void aWriterWhoIsAmongTheSuspectsCountsOnce() throws IOException {
    Author known = FILES.author(List.of(KNOWN));
    String rewrapped = known.documents().get(0).text().replace(". ", ".\n") + " That is all.";
    Author walk = FILES.author(List.of(KNOWN.resolve("walk.txt")));
    Author rest =
        FILES.author(List.of(KNOWN.resolve("library.txt"), KNOWN.resolve("allotment.txt")));
    Author letter = Author.of(Document.of(Files.readString(LETTER)));
    for (Masking job :
        List.of(
            JOB.withAuthor(known).withSuspects(staffAnd("sam", Author.of(Document.of(rewrapped)))),
            JOB.withAuthor(rest).withSuspects(staffAnd("sam", walk.plus(letter))),
            JOB.withAuthor(rest).withIdentity("Sam").withSuspects(staffAnd("sam", walk)))) {
      MaskReport report = job.apply(LETTER);
      assertThat(report.rank()).contains(FIRST);
      assertThat(report.warnings()).anyMatch(line -> line.contains("'sam' is taken to be"));
    }
  }

  @Test
  void namesWhoComesFirstAndAbstainsWithoutAWriter() {
    Masking job = JOB.withSuspects(STAFF, FILES);
    MaskReport report = job.withKnown(KNOWN).apply(STAFF.resolveSibling("questioned/formal.txt"));
    assertThat(report.rank().orElseThrow().first()).contains("formal");
    MaskReport unknown = job.apply(LETTER);
    assertThat(unknown.rank()).isEmpty();
    assertThat(unknown.warnings()).anyMatch(line -> line.startsWith("No rank"));
  }
}
