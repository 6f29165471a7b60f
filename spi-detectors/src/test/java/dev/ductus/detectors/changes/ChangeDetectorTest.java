package dev.ductus.detectors.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport.Passage;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangeDetectorTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  @AfterAll
  static void close() {
    KIT.close();
  }

  static ChangeReport report(Detector detector, String text) {
    return detector.detect(Document.of(text)).details(ChangeReport.class).orElseThrow();
  }

  private static ChangeReport report(Options options, String text) {
    return report(KIT.detector("changes", options), text);
  }

  @Test
  void findsTheSecondWriterAndTheirHabits() {
    ChangeReport report = report(Options.NONE, Samples.mixed());
    assertThat(report.method()).isEqualTo("classic");
    assertThat(report.units()).map(Stretch::writer).containsExactly(1, 1, 1, 1, 2, 2, 2);
    assertThat(report.pValue().orElseThrow()).isLessThan(0.05);
    assertThat(report.probabilities().get(3)).isEqualTo(Collections.max(report.probabilities()));
    assertThat(report.differences()).map(ChangeReport.Difference::writer).contains(1, 2);
    assertThat(report.differences()).allMatch(habit -> habit.here() > habit.elsewhere());
  }

  @Test
  void leavesOneWriterAlone() {
    for (String unit : List.of("paragraph", "sentence")) {
      ChangeReport report = report(Options.of("unit", unit), Samples.formal());
      assertThat(report.abstention()).isEmpty();
      assertThat(report.multiAuthor()).isFalse();
      assertThat(report.probabilities()).allMatch(p -> p < 0.5);
    }
  }

  @Test
  void findsTheChangeBetweenSentencesOfOneParagraph() {
    String text = Samples.mixed().replace("\n\n", " ").replace("ok so", "Ok so");
    ChangeReport report = report(Options.of("unit", "sentence"), text);
    Stretch second = report.units().stream().filter(u -> u.writer() == 2).findFirst().orElseThrow();
    assertThat(second.span().of(text)).startsWith("Ok so");
  }

  @Test
  void knowsAWriterWhoReturns() {
    String text =
        String.join(
            "\n\n",
            Samples.FORMAL.get(0),
            Samples.FORMAL.get(1),
            String.join("\n\n", Samples.CASUAL),
            Samples.FORMAL.get(2),
            Samples.FORMAL.get(3));
    assertThat(report(Options.NONE, text).units())
        .map(Stretch::writer)
        .containsExactly(1, 1, 2, 2, 2, 1, 1);
  }

  @Test
  void whatIsQuotedOrCitedIsNoEvidence() {
    String text =
        "# The allotments\n\n"
            + Samples.formal()
            + "\n\n> "
            + Samples.CASUAL.get(0)
            + "\n\n“"
            + Samples.CASUAL.get(1)
            + "”\n\n```\nfor (int i = 0; i < n; i++) {\n\n  dig(i);\n}\n```\n\nReferences\n\n"
            + "Reed, A. (1987). Gardens by the line. Journal of Local History, 4, pp. 1-20.";
    ChangeReport report = report(Options.NONE, text);
    assertThat(report.units())
        .map(unit -> unit.role().name().charAt(0))
        .containsExactly('H', 'P', 'P', 'P', 'P', 'Q', 'Q', 'C', 'H', 'R');
    assertThat(report.pValue()).isEqualTo(report(Options.NONE, Samples.formal()).pValue());
    assertThat(report.probabilities().subList(4, 9)).containsOnly(0.0);
  }

  @Test
  void wrappingAndLineEndsChangeNothing() {
    String wrapped = Samples.mixed().replaceAll("(.{60,72}) ", "$1\n").replace("\n", "\r\n");
    assertThat(report(Options.NONE, wrapped).probabilities())
        .isEqualTo(report(Options.NONE, Samples.mixed()).probabilities());
  }

  @Test
  void typographyCountsOnlyIfAskedForOrInPansLines() {
    String retyped = Samples.mixed().replace('’', '\'').replace(". ", ".\u00A0 ");
    for (Options blind : List.of(Options.NONE, Options.of("several", true))) {
      assertThat(report(blind, retyped).probabilities())
          .isEqualTo(report(blind, Samples.mixed()).probabilities());
    }
    for (Options typed : List.of(Options.of("typography", true), Options.of("lines", true))) {
      assertThat(report(typed, retyped).probabilities())
          .isNotEqualTo(report(typed, Samples.mixed()).probabilities());
    }
  }

  @Test
  void earlierWorkSaysWhichSideIsTheWritersOwn() {
    String text = Samples.formal() + "\n\n" + String.join("\n\n", Samples.CASUAL.subList(0, 2));
    assertThat(report(Options.NONE, text).passages()).map(Passage::first).containsExactly(4);
    Document earlier = Document.of(Samples.CASUAL.get(2) + "\n\n" + Samples.MORE_CASUAL);
    Detector detector = KIT.detector("changes").fit(Corpus.of("known", Author.of(earlier)));
    assertThat(report(detector, text).passages()).map(Passage::last).containsExactly(3);
  }

  @Test
  void findsAPassageDeepInALongDocument() {
    List<String> units = new ArrayList<>();
    Collections.nCopies(30, Samples.FORMAL).forEach(units::addAll);
    units.addAll(90, Samples.CASUAL);
    ChangeReport report = report(Options.NONE, String.join("\n\n", units));
    assertThat(report.passages())
        .map(p -> List.of(p.first(), p.last()))
        .containsExactly(List.of(90, 92));
    assertThat(report.writers()).isEqualTo(2);
  }

  @Test
  void abstainsWithItsReason() {
    String greek = "Η καλή μέρα από το πρωί φαίνεται, φίλε μου, και η κακή από το βράδυ.\n\n";
    assertThat(report(Options.NONE, greek.repeat(20)).abstention())
        .contains("The text is not English");
    assertThat(
            report(Options.NONE, Samples.formal().replace("\n\n", " ")).abstention().orElseThrow())
        .contains("one paragraph");
    for (String little : List.of("", " \n", "Hello there.\n\nAnd hello to you.")) {
      Detection detection = KIT.detector("changes").detect(Document.of(little));
      assertThat(detection.abstained()).isTrue();
      assertThat(detection.details(ChangeReport.class).orElseThrow().multiAuthor()).isFalse();
    }
  }

  @Test
  void linesAnswerEveryBoundaryWhateverTheyHold() {
    String text = "Hi.\n\n> quoted\rstill the same line\n🙂\n" + Samples.FORMAL.get(0) + "\n";
    ChangeReport report = report(Options.of("lines", true), text);
    assertThat(report.changes()).hasSize(4);
    assertThat(report.probabilities()).allMatch(p -> p > 0 && p < 1);
  }

  @Test
  void aReferenceThatCannotBeLearntFromIsRefusedOrNamed() {
    Document mixed = Document.of(Samples.mixed());
    Detector detector = KIT.detector("changes");
    Corpus copies = Corpus.of("all", Author.of(Collections.nCopies(19, mixed)));
    assertThat(detector.withReference(copies).detect(mixed).warnings())
        .singleElement()
        .asString()
        .contains("the shipped model");

    Corpus few = Corpus.of("all", Author.of(mixed));
    assertThatThrownBy(() -> detector.withReference(few).detect(mixed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("needs 19 reference texts");
  }

  @Test
  void batchesAndThreadsGiveTheResultOfOne() {
    Detector detector = KIT.detector("changes");
    ChangeReport alone = report(detector, Samples.mixed());
    List<Document> batch = List.of(Document.of("Hi."), Document.of(Samples.mixed()));
    assertThat(
            IntStream.range(0, 8)
                .parallel()
                .mapToObj(i -> detector.detectAll(batch).get(1).details(ChangeReport.class)))
        .allMatch(found -> found.orElseThrow().equals(alone));
  }

  @Test
  void namesAModelThatCannotBeRead(@TempDir Path folder) throws IOException {
    Options options = Options.of("model", folder);
    assertThatThrownBy(() -> report(options, Samples.mixed()))
        .hasMessageContaining("holds no model");
    Path file = Files.writeString(folder.resolve("classic.json.gz"), "not a model");
    assertThatThrownBy(() -> report(options, Samples.mixed()))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file.toString());
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("{\"ductus.changes\": 99}".getBytes(StandardCharsets.UTF_8));
    }
    assertThatThrownBy(() -> report(options, Samples.mixed())).hasMessageContaining("newer Ductus");
  }
}
