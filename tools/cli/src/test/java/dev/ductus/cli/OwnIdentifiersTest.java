package dev.ductus.cli;

import static dev.ductus.cli.BatchCommandsTest.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnIdentifiersTest {
  private static final String REPORT =
      """
      On 14 March 2026 Tobias Placeholder moved £48,200 out of the depot's account. The entry was \
      signed as wsample, although Wanda was away that week. Ms Sample can be rung on \
      020 7946 0123, or written to at wsample@example.org. Placeholder's own line is 020 7946 0999.
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"default", "paper", "contractions"})
  void aFolderOfMailIsEnoughToBlankTheWriterAndNobodyElse(String method) throws IOException {
    write(
        folder,
        "mail/one.eml",
        """
        From: Wanda Sample <wsample@example.org>
        To: Tobias Placeholder <tobias@example.org>

        Could you send the figures, Tobias? I need them by noon.

        --\s
        Wanda Sample
        Tel. +44 20 7946 0123
        """);
    Cli run =
        Cli.pipe(
            REPORT, "mask", "--classic", "--method", method, "--author", folder.resolve("mail"));
    assertThat(run.out())
        .doesNotContainIgnoringCase("wanda", "sample", "0123")
        .contains("Tobias Placeholder", "14 March 2026", "£48,200", "020 7946 0999");
    assertThat(run.err()).contains("Tobias Placeholder", "020 7946 0999");
  }

  @Test
  void theWriterMayNameThemselvesAndBlankAnyPhrase() throws IOException {
    Cli run =
        Cli.pipe(
            REPORT,
            "mask",
            "--classic",
            "--json",
            "--me=Wanda Sample",
            "--blank=the DEPOT's",
            "--blank=Wanda was away",
            "--blank=night shift",
            "--protect=day shift");
    assertThat(run.json().path("text").asText())
        .contains("of [REDACTED] account")
        .doesNotContain("Wanda", "Sample", "away");
    assertThat(run.err()).contains("'night shift' does not occur", "'day shift' does not occur");
    assertThat(run.json().path("provenance").toString()).doesNotContain("Wanda", "DEPOT");
  }

  @Test
  void aDoubleSurnameIsFoundInEachOfItsForms() {
    String text =
        "It is in C:\\Users\\wsamplet\\Desktop. The entry says SAMPLE-TESTER, W. on the 3rd."
            + " Write to wanda dot st at example dot me.";
    assertThat(Cli.pipe(text, "mask", "--classic", "--me=Wanda Sample-Tester").out())
        .contains("Users\\[NETWORK]\\Desktop", "says [NAME] on", "to [CONTACT].");
  }

  @Test
  void rejectingEveryEditLetsNoIdentifierOut() throws IOException {
    Path file = write(folder, "report.txt", REPORT);
    assertThat(Cli.pipe("r\n", "mask", file, "--classic", "--review", "--me=Wanda Sample").out())
        .contains("although [NAME] was away");
  }

  @Test
  void theSameSentenceIsRedactedAlikeInEveryFormat() throws IOException {
    String plain = "Ask Tobias Placeholder at tobias@example.org on 3 May.";
    for (Path file :
        List.of(
            write(folder, "a.txt", plain),
            write(folder, "a.md", "> Ask **Tobias** Placeholder at <tobias@example.org> on 3 May."),
            write(folder, "b.md", "Ask [Tobias Placeholder](x) at `tobias@example.org` on 3 May."),
            write(
                folder,
                "a.html",
                "<p>Ask <b>Tob</b>ias Placeholder at <a href='mailto:tobias@example.org'>"
                    + "tobias&#64;example.org</a> on 3 May."),
            write(folder, "a.eml", "To: a\n\n" + plain))) {
      Path out =
          folder.resolve("out-" + file.getFileName() + (file.endsWith("a.eml") ? ".txt" : ""));
      Cli.run("mask", file, "--classic", "--redact=name,contact", "-o", out);
      assertThat(Cli.run("read", out).out().strip())
          .as(file.toString())
          .isEqualTo("Ask [NAME] at [CONTACT] on 3 May.");
      assertThat(out).content().doesNotContainIgnoringCase("tob", "example");
    }
  }

  @Test
  void everyReportListsAllThatRemainsAndWhatWentWithALink() throws IOException {
    String addresses =
        IntStream.range(10, 22)
            .mapToObj(i -> "a" + i + "@example.org")
            .collect(Collectors.joining(" or to "));
    Path file =
        write(
            folder,
            "a.md",
            "# *Notes*\n\n"
                + "[Write](mailto:hidden@example.org) to me if you can, or to any of the people who"
                + " are on this list: "
                + addresses
                + ".\n");
    Path page = folder.resolve("page.html");
    Cli run = Cli.run("mask", file, "--classic", "--json", "--html", page);
    for (String report :
        List.of(run.err(), Files.readString(page), run.json().path("risk").toString())) {
      assertThat(report).contains("a10@example.org", "a21@example.org", "hidden@example.org");
    }
    String text = run.json().path("text").asText();
    assertThat(text).doesNotContain("hidden");
    for (JsonNode item : run.json().at("/risk/remaining")) {
      assertThat(text.substring(item.at("/spans/0/start").asInt(), item.at("/spans/0/end").asInt()))
          .isEqualTo(item.path("description").asText());
    }
  }

  @Test
  void aKindThatNeedsKnownTextsSaysSoOnlyIfItWasNamed() {
    String text = "The rota is late again.";
    assertThat(Cli.pipe(text, "mask", "--classic", "--redact=all").err())
        .doesNotContain("full search");
    assertThat(Cli.pipe(text, "apply", "--classic", "--step=redact").err()).isEmpty();
    assertThat(Cli.pipe(text, "mask", "--classic", "--redact=misspelling").err())
        .contains("No full search for 'misspelling'");
  }
}
