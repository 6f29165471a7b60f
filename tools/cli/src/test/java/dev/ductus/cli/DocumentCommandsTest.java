package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentCommandsTest {
  static final Path SAMPLES = Path.of("../documents/src/test/resources/samples");
  static final Path LETTER = SAMPLES.resolve("letter.txt");
  static final Path CLERK = Path.of("src/test/resources/dev/ductus/cli/clerk.txt");
  static final String EXPAND = "--step=contractions:direction=expand";

  @TempDir Path folder;

  private List<Path> forms() throws IOException {
    String text = Files.readString(LETTER);
    String wrapped = text.replaceAll("(\\S.{0,71}) ", "$1\n").replace("\n", "\r\n");
    List<Path> forms = new ArrayList<>();
    forms.add(Files.writeString(folder.resolve("old.txt"), wrapped, Charset.forName("cp1252")));
    forms.add(Files.writeString(folder.resolve("wide.txt"), text, UTF_16));
    forms.add(Files.writeString(folder.resolve("a.md"), text.replace("miracles", "*miracles*")));
    forms.add(Files.writeString(folder.resolve("a.html"), "<p>" + text.replace("\n\n", "<p>")));
    forms.add(Files.writeString(folder.resolve("a.eml"), "To: a\n\n" + wrapped + "\n> Theirs.\n"));
    List.of("docx", "odt", "pdf").forEach(kind -> forms.add(SAMPLES.resolve("letter." + kind)));
    return forms;
  }

  @Test
  void everyFormGetsTheCleanFilesVerdict() throws IOException {
    Object[] verify = {
      "verify",
      "--classic",
      "--json",
      "--option=evidence=0",
      "--option=fallback=posts",
      "--known",
      CLERK
    };
    Path in = Files.createDirectory(folder.resolve("in"));
    for (Path form : forms()) {
      Files.copy(form, in.resolve(form.getFileName()));
    }
    Files.copy(LETTER, in.resolve("clean.txt"));
    assertThat(run(verify, "-i", in, "-o", folder.resolve("out")).status()).isZero();
    String clean = Files.readString(folder.resolve("out/clean.txt.json"));
    assertThat(clean).contains("\"abstained\":false");
    for (Path form : forms()) {
      assertThat(folder.resolve("out/" + form.getFileName() + ".json")).hasContent(clean);
    }
  }

  @Test
  void everyFormGetsTheCleanFilesBoundariesAtItsOwnOffsets() throws IOException {
    JsonNode clean = Cli.run("changes", LETTER, "--classic", "--json").json();
    assertThat(clean.path("units")).hasSize(4);
    for (Path form : forms()) {
      JsonNode answer = Cli.run("changes", form, "--classic", "--json").json();
      assertThat(answer.path("probabilities"))
          .as(form.toString())
          .isEqualTo(clean.path("probabilities"));
    }
    Path page = folder.resolve("a.html");
    assertThat(Cli.run("changes", page, "--classic", "--json").json().at("/units/1/start").asInt())
        .isEqualTo(Files.readString(page).indexOf("We were promised"));
  }

  @Test
  void everyFormIsMaskedToTheCleanFilesWordsInItsOwnFormat() throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    Path out = folder.resolve("out");
    for (Path form : forms()) {
      Files.copy(form, in.resolve(form.getFileName()));
    }
    Files.copy(LETTER, in.resolve("clean.txt"));
    Cli run =
        Cli.run(
            "mask",
            "--classic",
            "--method=mask:judge=none",
            "--author",
            CLERK,
            "-i",
            in,
            "-o",
            out);
    assertThat(run.status()).as(run.err()).isZero();
    String clean = words(out.resolve("clean.txt"));
    assertThat(clean).isNotEqualTo(words(LETTER));
    for (String name :
        List.of(
            "old.txt",
            "wide.txt",
            "a.md",
            "a.html",
            "a.eml.txt",
            "letter.docx",
            "letter.odt.txt",
            "letter.pdf.txt")) {
      assertThat(words(out.resolve(name))).as(name).isEqualTo(clean);
    }
    assertThat(out.resolve("a.md")).content(UTF_8).contains("*miracles*");
    assertThat(Files.readString(out.resolve("a.html")).split("<p>", -1)).hasSize(5);
  }

  private static String words(Path file) throws IOException {
    return DocumentReader.standard().read(file).document().text().replaceAll("\\s+", " ").strip();
  }

  @Test
  void aStringAndAFileGetTheSameScore() throws IOException {
    JsonNode fromFile = Cli.run("verify", LETTER, "--classic", "--json", "--known", CLERK).json();
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      var known = Corpus.of("known", Author.of(Document.of(Files.readString(CLERK))));
      assertThat(
              kit.detector("authorship")
                  .fit(known)
                  .detect(Document.of(Files.readString(LETTER)))
                  .score("known"))
          .isEqualTo(Score.of(fromFile.path("log10Lr").asDouble()));
    }
  }

  @Test
  void aCorpusTableMayNameAnyForm() throws IOException {
    Files.copy(SAMPLES.resolve("letter.pdf"), folder.resolve("a.pdf"));
    Files.copy(LETTER, folder.resolve("a.txt"));
    Files.copy(CLERK, folder.resolve("b.txt"));
    Path clean = Files.writeString(folder.resolve("clean.csv"), "a,a.txt\nb,b.txt\n");
    Path saved = Files.writeString(folder.resolve("s.csv"), "a;a.pdf\r\nb;b.txt\r\n;;\r\n", UTF_16);
    Object[] attribute = {
      "attribute", CLERK.resolveSibling("chatter.txt"), "--classic", "--corpus"
    };
    assertThat(run(attribute, saved).out()).isNotEmpty().isEqualTo(run(attribute, clean).out());
  }

  @Test
  void jsonEditsApplyToTheFileAsItWasSaved() throws IOException {
    String source = "🙂 I **don't**\r\nknow `don't`.\r\n";
    JsonNode answer = Cli.pipe(source, "apply", EXPAND, "--format=markdown", "--json").json();
    assertThat(answer.path("text").asText()).isEqualTo("🙂 I **do not**\r\nknow `don't`.\r\n");
    JsonNode edit = answer.path("edits").path(0);
    int start = source.offsetByCodePoints(0, edit.path("start").asInt());
    int end = source.offsetByCodePoints(0, edit.path("end").asInt());
    assertThat(
            source.substring(0, start) + edit.path("replacement").asText() + source.substring(end))
        .isEqualTo(answer.path("text").asText());
  }

  @Test
  void aMaskedDocxIsADocxWithTheWordsOfTheMaskedText() throws IOException {
    Path masked = folder.resolve("masked.docx");
    Cli run = Cli.run("mask", SAMPLES.resolve("letter.docx"), "--classic", "-o", masked, "--json");
    assertThat(run.err())
        .contains("leaves out: comment (1), document property", "tracked deletion")
        .doesNotContain("name: US");
    JsonNode read = Cli.run("read", masked, "--json").json();
    assertThat(read.path("format").asText()).isEqualTo("docx");
    assertThat(read.path("text").asText())
        .isEqualTo(run.json().path("text").asText())
        .isNotEqualTo(run.json().path("source").asText());
  }

  @Test
  void anOutputIsNeverAnInputNorAnotherFormatThanItsName() throws IOException {
    Path text = Files.writeString(folder.resolve("a.txt"), "I don't.");
    Path known = Files.copy(CLERK, folder.resolve("known.txt"));
    assertThat(Cli.run("apply", text, EXPAND, "-o", text).err()).contains("is an input");
    assertThat(Cli.run("apply", text, EXPAND, "--author", known, "--html", known).status())
        .isEqualTo(2);
    assertThat(Cli.run("apply", text, EXPAND, "-o", folder.resolve("b.pdf")).err())
        .contains(".txt");
    assertThat(text).hasContent("I don't.");
    assertThat(known).hasSameBinaryContentAs(CLERK);
  }

  @Test
  void readShowsWhatWasDroppedAndNothingThatATerminalWouldObey() throws IOException {
    Path mail =
        Files.writeString(folder.resolve("a\u200E.eml"), "To: a\n\nMine.\n> \u001B[2JTheirs.\n");
    Cli run = Cli.run("read", mail);
    assertThat(run.out()).isEqualTo("Mine.\n");
    assertThat(run.err()).contains("quoted reply", "Theirs.").doesNotContain("\u001B", "\u200E");
  }

  @Test
  void aLimitNamesItsOptionAndReachesKnownTexts() {
    Cli run = Cli.pipe("Short.", "apply", EXPAND, "--limit", "line=100", "--author", CLERK);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("clerk.txt", "100", "--limit line=N").hasLineCount(1);
  }

  private static Cli run(Object[] first, Object... more) {
    return Cli.run(ObjectArrays.concat(first, more, Object.class));
  }

  @Test
  void invisibleCharactersLeaveInlineCodeInPlace() {
    String marked = "Run `a\u200Bb`, ``\u2060c`d`` and [`e\u00AD`](x).\n";
    assertThat(
            Cli.pipe(marked, "apply", "--classic", "--format=markdown", "--step=typography").out())
        .isEqualTo("Run `ab`, ``c`d`` and [`e`](x).\n");
  }
}
