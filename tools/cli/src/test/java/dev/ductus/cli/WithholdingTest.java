package dev.ductus.cli;

import static dev.ductus.cli.MaskCommandTest.KNOWN;
import static dev.ductus.cli.MaskCommandTest.LETTER;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithholdingTest {
  static final String SPANISH =
      "Los camiones salieron muy tarde del almacén, pero nadie quiso firmar los papeles de la"
          + " entrega. Pueden llamarme al +34 612 345 678 cuando quieran.\n";
  private static final String THREAT = "I will kill you. Ring 020 7946 0101 now.";

  @TempDir Path folder;

  /** Each route keeps so much of the letter that its writer stays exposed by a wide margin. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "mask --method=mask:steps=numbers",
        "mask --method=mask:steps=numbers --redact=topic-word",
        "mask --method=paper",
        "apply --step=mask:steps=numbers",
        "apply --step=mask-paper",
        "apply --step=mask:steps=numbers --step=numbers"
      })
  void aTextThatStaysExposedIsWithheldByEveryRoute(String route) {
    Object[] common = {LETTER, "--author", KNOWN, "--classic"};
    Object[] args = ObjectArrays.concat(route.split(" ", -1), common, Object.class);
    Path text = folder.resolve("text.txt");
    Path page = folder.resolve("page.html");
    Cli run = run(args, "-o", text, "--html", page);
    assertThat(run.status()).isEqualTo(4);
    assertThat(run.err()).contains("withheld, because masking fell short", "--allow-partial");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aDraftThatFellShortIsGivenOnlyWithItsStatusOrOnRequest() throws IOException {
    Object[] args = {"mask", LETTER, "--author", KNOWN, "--classic", "--method=numbers"};
    assertThat(run(args).out()).isEmpty();

    Cli json = run(args, "--json");
    assertThat(json.status()).isZero();
    assertThat(json.json().path("status").asText()).isEqualTo("partial");
    Cli draft = run(args, "--allow-partial");
    assertThat(draft.status()).isZero();
    assertThat(draft.out()).contains("warehouse").isEqualTo(json.json().path("text").asText());

    Cli strict = run(args, "--json", "--strict");
    assertThat(strict.status()).isEqualTo(4);
    assertThat(strict.json().path("text").isNull()).isTrue();
  }

  @Test
  void anUnmeasuredRiskIsWithheldOnlyIfStrict() {
    assertThat(Cli.run("mask", LETTER, "--classic").status()).isZero();
    Cli strict = Cli.run("mask", LETTER, "--classic", "--strict");
    assertThat(strict.status()).isEqualTo(4);
    assertThat(strict.out()).isEmpty();
    assertThat(strict.err()).contains("risk could not be measured", "--author");
  }

  @Test
  void aRefusedTextIsWithheldAndItsDraftIsStillRedacted() {
    Cli run = Cli.pipe(SPANISH, "mask", "--classic", "--redact", "contact");
    assertThat(run.status()).isEqualTo(4);
    assertThat(run.out()).isEmpty();
    assertThat(Cli.pipe(SPANISH, "mask", "--classic", "--redact=contact", "--allow-partial").out())
        .contains("al [CONTACT] cuando");
    assertThat(Cli.pipe(SPANISH, "mask", "--classic", "--me=612 345 678", "--allow-partial").out())
        .contains("camiones")
        .doesNotContain("345");
  }

  @Test
  void abuseThatIsLeftIsWithheldAndItsLineIsEmpty() {
    Cli run =
        Cli.pipe(
            "Good point.\n" + THREAT + "\nThanks.\n",
            "rewrite",
            "--to=civil",
            "--classic",
            "--lines");
    assertThat(run.status()).isEqualTo(4);
    assertThat(run.out()).isEqualTo("Good point.\n\nThanks.\n");
    assertThat(Cli.pipe(THREAT, "apply", "--step=civil", "--classic").status()).isEqualTo(4);
  }

  @Test
  void aRefusalUndoesNoRedaction() {
    Object[] apply = {
      "apply", "--classic", "--allow-partial", "--step=redact:kinds=contact", "--step=civil"
    };
    assertThat(Cli.pipe(THREAT, apply).out()).isEqualTo("I will kill you. Ring [CONTACT] now.");
  }

  @Test
  void aRewriteThatHarmsNobodyIsReleasedUnlessStrict() {
    assertThat(Cli.pipe(SPANISH, "rewrite", "--to=formal", "--classic").out()).isEqualTo(SPANISH);
    assertThat(Cli.pipe(SPANISH, "rewrite", "--to=formal", "--classic", "--strict").status())
        .isEqualTo(4);
  }

  private static Cli run(Object[] first, Object... more) {
    return Cli.run(ObjectArrays.concat(first, more, Object.class));
  }

  @Test
  void aMaskThatFellShortBlamesNoPassageThoughItsSignOffWent() throws IOException {
    String signed = Files.readString(LETTER) + "\n\nYours faithfully,\nAnn Sample";
    Cli run = Cli.pipe(signed, "mask", "--classic", "--author", KNOWN, "--method=numbers");
    assertThat(run.err()).contains("fell short").doesNotContain("partly done");
  }
}
