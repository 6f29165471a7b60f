package dev.ductus.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Maps;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorshipJobsTest {
  private static final OperatorName INITIALS = OperatorName.parse("initials");

  /** A plug-in that favours the authors whose first text starts as the questioned one does. */
  private record Initials(Corpus known) implements Detector, DetectorProvider {
    @Override
    public Descriptor describe() {
      return Descriptor.of("initials", "Compares first letters.");
    }

    @Override
    public Detector create(Options options, Context context) {
      return this;
    }

    @Override
    public Detector fit(Corpus corpus) {
      return new Initials(corpus);
    }

    @Override
    public Detection detect(Document text) {
      return Detection.of(
          Maps.transformValues(
              known.authors(),
              a -> Score.of(a.texts().get(0).text().charAt(0) == text.text().charAt(0) ? 1 : -1)));
    }
  }

  private final Toolkit kit =
      Toolkit.load(
          Settings.defaults().withClassic(true),
          getClass().getClassLoader(),
          new Initials(new Corpus(Map.of())));
  private final InputFiles files = InputFiles.standard(warning -> {});

  @TempDir Path folder;

  @AfterEach
  void close() {
    kit.close();
  }

  private Path write(String name, String opening) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(
        file, opening + " are what this sample is about, from its start to its end.");
  }

  @Test
  void aPlugInGetsFindingsAndEveryFormOfReport() throws IOException {
    VerificationReport report =
        Verification.of(kit, INITIALS)
            .withKnown(Author.of(Document.of("Apples")))
            .verify(files.open(write("note.txt", "Apricots")));
    assertThat(report.findings().candidates().get(0).probability())
        .isCloseTo(10 / 11.0, within(1e-9));
    assertThat(report.toText())
        .contains("moderate support for the same writer", "(log10 ratio +1.00).");
    assertThat(report.toJson()).contains("\"log10Lr\":1.0").doesNotContain("Bounds", "record");
    assertThat(report.toHtml()).contains("10.0 times as likely", "Apricots");
  }

  @Test
  void aRecordRepeatsAPlugInsCaseAndNamesWhatChanged() throws IOException {
    write("authors/ann/1.txt", "Apples");
    Path bobs = write("authors/bob/1.txt", "Beans");
    Attribution job =
        Attribution.of(kit, INITIALS).withCandidates(folder.resolve("authors"), files);
    AttributionReport report = job.attribute(files.open(write("note.txt", "Beetroots")));
    assertThat(report.findings().candidates().get(0).author()).isEqualTo("bob");

    String json = job.record(List.of(report)).toJson();
    assertThat(json).doesNotContain("Beans", "Beetroots");
    CaseRecord record = CaseRecord.read(Files.writeString(folder.resolve("case.json"), json));
    assertThat(record.repeat(kit, files).repeated()).isTrue();
    write("authors/bob/1.txt", "Berries");
    assertThat(record.repeat(kit, files).differences()).containsExactly("inputs, " + bobs);
  }

  @Test
  void aRecordThatLacksAPartIsRefusedByName() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("case.json"),
            "{\"format\": \"ductus-case\", \"version\": 1, \"known\": [\"a.txt\"]}");
    assertThatThrownBy(() -> CaseRecord.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("case.json: is not a case record");
  }

  @Test
  void textsInMemoryCannotBeRecorded() throws IOException {
    Verification job = Verification.of(kit, INITIALS).withKnown(Author.of(Document.of("Apples")));
    VerificationReport report = job.verify(files.open(write("note.txt", "Apricots")));
    assertThatThrownBy(() -> job.record(report)).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aBatchDoesNotResumeForAnotherWriter() throws IOException {
    write("in/note.txt", "Apricots");
    Batch batch = Batch.of(kit, folder.resolve("in"), folder.resolve("out")).resuming();
    Verification job = Verification.of(kit, INITIALS);
    assertThat(
            Stream.of("Apples", "Apples", "Beans")
                .map(text -> job.withKnown(Author.of(Document.of(text))).verify(batch))
                .map(report -> report.count(BatchReport.Outcome.KEPT)))
        .containsExactly(0L, 1L, 0L);
  }
}
