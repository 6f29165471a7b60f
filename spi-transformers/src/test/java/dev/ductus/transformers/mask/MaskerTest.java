package dev.ductus.transformers.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.UnavailableException;
import dev.ductus.language.en.Commitments;
import dev.ductus.stylometry.Collocations;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskerTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Transformer MASK = KIT.transformer("mask");
  private static final String TEXT =
      "We left although it was late. I don't think that the 12 boxes will fit, but we may try.";

  private static Result mask(Author author, String text) {
    return Pipeline.of(MASK.fit(author)).apply(Document.of(text));
  }

  private static Author author(String habit) {
    return Author.of(Document.of(habit.repeat(60)));
  }

  @Test
  void goesAgainstEachAuthorsOwnHabits() {
    assertThat(mask(author("We don't mind, although it's cold. "), TEXT).text())
        .contains("do not")
        .doesNotContain("although");
    assertThat(mask(author("We do not mind, even though it is cold. "), TEXT).text())
        .contains("don’t", "although");
  }

  @Test
  void masksALongTextToItsEndAndKeepsItsLocks() {
    String line = "We left although it was late. I don't think that it will fit.\n\n";
    String code = "```\n" + line.repeat(200) + "```\n\n";
    Author author = author("We don't mind, although it's cold. ");
    Options few = Options.of("steps", "phrases").with("against", "none").with("judge", "none");
    String masked =
        Pipeline.of(KIT.transformer("mask", few).fit(author))
            .apply(Document.of(line.repeat(150) + code + line.repeat(250)))
            .text();
    assertThat(masked).contains(code);
    assertThat(masked.substring(0, 2000)).contains("left though");
    assertThat(masked.substring(masked.length() - 2000)).contains("left though");
  }

  @Test
  void keepsNegationModalityAndNumbersAtEveryStrength() {
    for (String strength : List.of("light", "balanced", "strong")) {
      Result result =
          Pipeline.of(KIT.transformer("mask", Options.of("strength", strength)))
              .apply(Document.of(TEXT));
      assertThat(Commitments.of(result.text())).isEqualTo(Commitments.of(TEXT));
    }
  }

  @Test
  void withNoKnownTextsItWarnsAndMeasuresNothing() {
    for (Author author : List.of(Author.UNKNOWN, Author.of(Document.of(TEXT + "\n")))) {
      Result result = mask(author, TEXT);
      assertThat(result.warnings()).anyMatch(warning -> warning.contains("protects less"));
      assertThat(result.scores().get("risk.after")).isInstanceOf(Score.Abstention.class);
    }
  }

  @Test
  void aWordThatCanBeAddedAnywhereStampsNeitherEveryTextNorOneSentenceTwice() {
    String text = "We left the old town early and we reached the coast before it was dark.";
    Reason reason = new Reason("test/add", "Adds a word");
    List<Edit> edits =
        Stream.of("left", "reached")
            .map(text::indexOf)
            .map(at -> Edit.of(new Span(at, at), "really ", reason))
            .toList();
    try (Toolkit kit = Toolkit.load()) {
      IntUnaryOperator chosen =
          seed -> {
            GreedyEditSelector search =
                new GreedyEditSelector(
                    text,
                    List.of(new Span(0, text.length())),
                    Strength.STRONG,
                    Collocations.of(kit),
                    seed);
            return search.choose(search.affordable(edits), new double[] {9, 9}).size();
          };
      assertThat(IntStream.range(0, 40).map(chosen)).containsOnly(0, 1);
    }
  }

  @Test
  void addsNoStampAndCorrectsAMisspellingWhateverItGains() {
    String text = "In addition, we definately saw the van. Also, the gate was open all night.";
    Author author = author("In addition, we walk. Also, we run. ");
    for (int seed = 0; seed < 3; seed++) {
      assertThat(mask(author, text + " It rained.".repeat(seed)).text())
          .contains("definitely")
          .doesNotContainIgnoringCase("furthermore", "moreover", "additionally", "  ");
    }
  }

  @Test
  void offersAReviewerMoreThanItChooses() {
    Transformer mask = MASK.fit(author("We don't mind, although it's cold. "));
    Document document = Document.of(TEXT);
    assertThat(mask.alternatives(document).stream().map(e -> document.apply(List.of(e)).text()))
        .anyMatch(text -> text.contains("left though"))
        .anyMatch(text -> text.contains("twelve boxes"));
  }

  @Test
  void refusesAnotherLanguage() {
    String french =
        "Nous sommes partis très tôt ce matin, mais la route était déjà bloquée par la neige.";
    Result result = mask(Author.UNKNOWN, french);
    assertThat(result.status()).isEqualTo(Result.Status.REFUSED);
    assertThat(result.text()).isEqualTo(french);
  }

  @Test
  void fallsBackAloudUnlessTheHostForbidsIt(@TempDir Path empty) {
    Settings offline = Settings.defaults().withModelDirectory(empty);
    try (Toolkit kit = Toolkit.load(offline)) {
      assertThat(kit.transformer("mask").propose(Document.of(TEXT)).warnings())
          .anyMatch(
              warning -> warning.contains("without 'synonyms'") && warning.contains("roberta-base"))
          .anyMatch(warning -> warning.contains("without 'paraphrase'"));
    }
    try (Toolkit kit = Toolkit.load(offline.withFallback(false))) {
      assertThatThrownBy(() -> kit.transformer("mask").propose(Document.of(TEXT)))
          .isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void refusesBadOptionsAtOnce() {
    assertThatThrownBy(() -> KIT.transformer("mask", Options.of("steps", "frases")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("phrases");
    assertThatThrownBy(() -> KIT.transformer("mask", Options.of("steps", "mask")))
        .hasMessageContaining("cycle");
  }

  @Provide
  Arbitrary<String> messyProse() {
    Arbitrary<String> prose =
        Arbitraries.of(
            "However, we don't think that it is a big problem. ",
            "They left because it was late, and we stayed. ",
            "it's the ",
            "\"",
            "’",
            " -- ",
            "\r\n",
            "\n\n",
            "\u200B",
            "🙂",
            "e\u0301",
            "\uD800",
            "...",
            "(",
            ") ",
            "İ",
            "ß");
    return Arbitraries.frequencyOf(
            Tuple.of(6, prose), Tuple.of(1, Arbitraries.strings().ofMaxLength(4)))
        .list()
        .ofMaxSize(14)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 200)
  void editsAreAllowedLocksHoldAndThreadsAgree(
      @ForAll("messyProse") String left, @ForAll("messyProse") String right) {
    String text = left + " although it isn't so " + right;
    Document document = Document.of(text).protect("although it isn't");
    List<Edit> edits = MASK.propose(document).edits();
    assertThat(edits).allMatch(document::allows);
    String masked = document.apply(edits).text();
    assertThat(masked).contains("although it isn't");
    assertThat(
            IntStream.range(0, 3)
                .parallel()
                .mapToObj(
                    i ->
                        Pipeline.of(MASK)
                            .apply(Document.of(text).protect("although it isn't"))
                            .text()))
        .containsOnly(masked);
  }
}
