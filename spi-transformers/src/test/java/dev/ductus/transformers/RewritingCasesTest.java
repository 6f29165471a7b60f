package dev.ductus.transformers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small inputs that similar tools get wrong. */
class RewritingCasesTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withDownloads(true));

  private static Result run(String id, Options options, String text) {
    return Pipeline.of(KIT.transformer(id, options)).apply(Document.of(text));
  }

  /** Every single edit that masking could make without a chat model, and what masking does make. */
  private static List<String> rewrites(Document document) {
    List<Transformer> steps =
        new ArrayList<>(List.of(KIT.transformer("wordnet"), KIT.transformer("embedding")));
    KIT.descriptors(Kind.TRANSFORMER).stream()
        .filter(descriptor -> descriptor.keepsMeaning() && !descriptor.id().equals("paraphrase"))
        .forEach(descriptor -> steps.add(KIT.transformer(descriptor.id())));
    List<String> texts = new ArrayList<>();
    for (Transformer step : steps) {
      step.alternatives(document).forEach(edit -> texts.add(document.apply(List.of(edit)).text()));
    }
    texts.add(
        Pipeline.of(KIT.transformer("mask", Options.of("strength", "strong").with("drafts", 0)))
            .apply(document)
            .text());
    texts.add(Pipeline.of(KIT.transformer("mask-paper")).apply(document).text());
    return texts;
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "Use v2.4.1 now. => .* v2\\.4\\.1 .*\\.",
        "O'Neil paid 5\u00A0kg => O'Neil \\w+ 5\u00A0kg",
        "The U.K. team won't go. => The U\\.K\\. \\w+ (won['’]t|will not) go\\.",
        "Mr. Swift met Hope. => Mr\\. Swift \\w+ Hope\\.",
        "The plan 東 [UNK] <mask> => The \\w+ 東 \\[UNK] <mask>",
        "She bought an old car. => She (bought|\\w+ed|sold) (an [aeiou]|a [b-df-hj-np-tv-z])\\w+"
            + " \\w+\\.",
        "We love Rome. => We (?!fuck|screw|bang)\\w+ Rome\\.",
        "Tea and cake were served, as well as fruit. => \\w+ and \\w+ were \\w+,? (as well as|and)"
            + " \\w+\\.",
        "Take it or leave it. => \\w+ it,? or \\w+ it\\.",
        "It may not be over 40. => It may not be (over|more than) 40\\.",
        "He said \"it is a big problem\" at once. => .*[\"“‘']it is a big problem[\"”’'].*",
        "He wrote “say “yes” often, and don't wait” to us. => .*yes. often, and don.t wait.*",
        "He wrote \"say \"yes\" often, and don't wait\" to us. => .*yes. often, and don.t wait.*",
        "They cut it from twelve people to eight. => .* twelve .* eight\\.",
        "See https://example.org/big-house?a=1 or run `don't stop` now. =>"
            + " .*https://example\\.org/big-house\\?a=1 .*`don't stop`.*",
      })
  void everyRewriteKeepsWhatMatters(String text, String pattern) {
    assertThat(rewrites(Document.of(text)))
        .allSatisfy(rewrite -> assertThat(rewrite).matches(pattern));
  }

  @Test
  void onlyTheUnprotectedWordChanges() {
    Document document = Document.of("a big data firm in a big city").protect("big data");
    assertThat(rewrites(document))
        .allMatch(text -> text.contains("big data"))
        .anyMatch(text -> text.endsWith("large city"));
  }

  @Test
  void noEditLeavesOddSpacingAlone() {
    Result result = run("contractions", Options.NONE, "Wait  , what ?");
    assertThat(result.text()).isEqualTo("Wait  , what ?");
    assertThat(result.status()).isEqualTo(Result.Status.ALREADY_FINE);
  }

  @Test
  void resolvesCliticsInContext() {
    String text = "She’s read it. He’d left. John’s dog is where it is.";
    assertThat(run("contractions", Options.of("direction", "expand"), text).text())
        .isEqualTo("She has read it. He had left. John’s dog is where it is.");
    assertThat(run("contractions", Options.of("direction", "contract"), text).text())
        .endsWith("where it is.");
    String passive = "It's often said the best plan is the simplest.";
    assertThat(run("contractions", Options.of("direction", "expand"), passive).text())
        .doesNotContain("has");
  }

  @Test
  void splitsAndJoinsWholeClausesOnly() {
    Options split = Options.of("direction", "split");
    for (String whole :
        List.of(
            "Tea and cake were served, as well as fruit.",
            "Take it or leave it.",
            "He said that it rained, and we left.")) {
      assertThat(run("sentence-length", split, whole).text()).isEqualTo(whole);
    }
    assertThat(run("sentence-length", split, "We left early, and they stayed.").text())
        .isEqualTo("We left early. They stayed.");
    assertThat(
            run("sentence-length", Options.of("direction", "join"), "We left early. They stayed.")
                .text())
        .isEqualTo("We left early, and they stayed.");
  }

  @Test
  void removesInvisibleMarksEvenFromNamesButNotFromEmoji() {
    String family = "👨\u200D👩\u200D👧";
    Result result =
        run("mask", Options.NONE, "Ro\u200Bme" + "\u202A\u200B".repeat(500) + " waits " + family);
    assertThat(result.text()).isEqualTo("Rome waits " + family);
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("1001 invisible"));
  }

  @Test
  void aSynonymFitsItsSense() {
    Transformer synonyms = KIT.transformer("synonyms");
    Document idea = Document.of("The main goal of the project is to reduce the cost of housing.");
    assertThat(synonyms.alternatives(idea))
        .extracting(edit -> edit.parts().get(0).text())
        .contains("aim");
    Document football =
        Document.of("The striker scored the winning goal in the last minute of the match.");
    assertThat(synonyms.alternatives(football))
        .extracting(edit -> edit.parts().get(0).text())
        .doesNotContain("aim", "objective");
  }
}
