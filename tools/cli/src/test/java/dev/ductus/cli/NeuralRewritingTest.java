package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rewriting with the shipped weights, and the commands that train and score a rewriter. */
class NeuralRewritingTest {
  private static final String LARGE = "The writer is a large download";
  private static final Toolkit KIT =
      Toolkit.load(Settings.defaults().withDownloads(true).withFallback(false));

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Result rewrite(String style, String text) {
    return Pipeline.of(KIT.transformer(style)).apply(Document.of(text));
  }

  @Test
  void aTextIsRewrittenAlikeAloneAndInABatchAndKeepsWhatIsNotProse() {
    String text = "McAllister's stupid plan for 東京 {v2.4.1} won't work 🙂";
    Result alone = rewrite("civil", text);
    assertThat(alone.text())
        .startsWith("McAllister's ")
        .endsWith("plan for 東京 {v2.4.1} won't work 🙂")
        .doesNotContain("stupid");
    assertThat(alone.provenance().get(0).models())
        .containsKey("rewriting/grammar.safetensors")
        .doesNotContainKey("rewriting/styles.safetensors");
    List<Document> batch = List.of(Document.of(text), Document.of("Stop this shit."));
    assertThat(Pipeline.of(KIT.transformer("civil")).applyAll(batch).get(0).text())
        .isEqualTo(alone.text());
  }

  @Test
  @EnabledIfSystemProperty(named = "ductus.models", matches = ".*", disabledReason = LARGE)
  void aComplaintWithNoWordOfJudgementIsTurnedAndKeepsItsNumber() {
    Result result = rewrite("positive", "The tiles on all 12 steps were missing chunks.");
    assertThat(result.status()).isEqualTo(Result.Status.CHANGED);
    assertThat(result.text()).startsWith("The tiles on all 12 steps").doesNotContain("missing");
  }

  @Test
  @EnabledIfSystemProperty(named = "ductus.models", matches = ".*", disabledReason = LARGE)
  void formalMendsPronounsAndTheirVerbsWhicheverDraftWins() {
    assertThat(
            rewrite("formal", "me and Priya was gonna buy 3 tickets but they was sold out").text())
        .contains("Priya and I were", "tickets", "they were")
        .doesNotContain("gonna")
        .endsWith(".");
  }

  @Test
  @EnabledIfSystemProperty(named = "ductus.models", matches = ".*", disabledReason = LARGE)
  void informalRewordsALongSentenceAndKeepsItsFacts() {
    String text =
        "Approximately 40 residents were evacuated from the building on Tuesday, although nobody"
            + " was injured, and the police declined to comment on the cause of the violet smoke.";
    assertThat(rewrite("informal", text).text())
        .contains("40", "Tuesday", "violet smoke")
        .doesNotContainIgnoringCase("approximately", "declined");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | The washroom was spotless.
          1 | I can't recommend this garage enough.
          1 | The cable is long enough to be useful.
          -1 | Nobody liked the stew.
          -1 | They never rang me back.
          -1 | The lid cracked on the second day.
          -1 | The soup was far from warm.
          """)
  void polarityHearsAJudgementThatIsImpliedOrNegated(int sign, String text) {
    assertThat(sign * polarity(text)).isGreaterThan(0.5);
  }

  @Test
  void polarityFindsNoneInAPlainFact() {
    assertThat(polarity("The meeting is on the third floor.")).isBetween(-0.5, 0.5);
  }

  private static double polarity(String text) {
    Detection detection = KIT.detector("polarity").detect(Document.of(text));
    return detection.score("polarity").asDouble().orElseThrow();
  }

  @Test
  void aggregateIsContentOnlyForAChangedTextInTheStyle() {
    Metric aggregate = KIT.metric("aggregate", Options.of("style", "positive"));
    Document bad = Document.of("The soup was bad.");
    Document good = Document.of("The soup was good.");
    assertThat(aggregate.score(bad, good)).isEqualTo(KIT.metric("content").score(bad, good));
    assertThat(aggregate.score(good, good).asDouble()).hasValue(0);
    assertThat(aggregate.score(bad, Document.of("The soup was awful.")).asDouble()).hasValue(0);
    assertThat(aggregate.score(bad, Document.of("Good the was of soup.")).asDouble()).hasValue(0);
  }

  @Test
  void aRewriterIsTrainedOnPairsAndABadLineIsNamed(@TempDir Path folder) throws IOException {
    String pairs =
        IntStream.range(0, 24)
            .mapToObj(i -> "a".repeat(i + 1) + "\tthe cat\n")
            .collect(Collectors.joining());
    String base = "../../engine/neural/src/test/resources/oracle/t5";
    Cli run =
        Cli.pipe(
            pairs, "train", "rewriter", "--pairs", "-", "--base", base, "-o", folder, "--json");
    assertThat(run.json().path("trained").asInt()).isEqualTo(23);
    assertThat(folder.resolve("adapter.safetensors")).isNotEmptyFile();
    assertThat(Cli.pipe("no tab\n", "train", "rewriter", "--pairs", "-", "-o", folder).err())
        .contains("line 1");
  }

  @Test
  void evaluationNamesWhatIsWrongWithItsInput(@TempDir Path folder) throws IOException {
    Path sources = Files.writeString(folder.resolve("a.txt"), "One.\nTwo.\n");
    Cli unequal =
        Cli.pipe(
            "One.\n",
            "evaluate",
            "transfer",
            "--data",
            folder,
            "--sources",
            sources,
            "--outputs",
            "-");
    assertThat(unequal.status()).isEqualTo(2);
    assertThat(unequal.err()).contains("1 lines for 2 sources");
    Cli unknown =
        Cli.pipe(
            "",
            "evaluate",
            "transfer",
            "--data",
            folder,
            "--sources",
            sources,
            "--method",
            "pirate");
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("pirate");
  }
}
