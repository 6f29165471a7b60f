package dev.ductus.detectors.verifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Options;
import dev.ductus.Profile;
import dev.ductus.Reason;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.verifiers.calibration.Calibrator;
import dev.ductus.language.BundledResource;
import dev.ductus.language.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorshipTest {
  static final List<String> METHODS =
      List.of(
          "authorship",
          "burrows-delta",
          "cosine-delta",
          "char-svm",
          "impostors",
          "lambdag",
          "ppm",
          "unmasking");

  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Corpus POPULATION = Voice.corpus(100, 20);
  private static final Voice ANN = new Voice(1);
  private static final Voice BOB = new Voice(2);

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Detector quiet(String id) {
    return KIT.detector(id, Options.of("evidence", 0));
  }

  /** The voices are like no shipped writer, so only a measure of risk judges them alone. */
  private static Detector ofRisk(String id) {
    return KIT.detector(id, Options.of("evidence", 0).with("fallback", "posts"));
  }

  private static Detector knowing(Detector detector, Author author) {
    return detector.fit(Corpus.of("ann", author));
  }

  private static double ratio(Detector detector, Document text) {
    return detector.detect(text).score("ann").asDouble().orElseThrow();
  }

  private static Findings findings(Detection detection) {
    return detection.details(Findings.class).orElseThrow();
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void everyMethodFavoursTheTrueWriterWithinItsBounds(String id) {
    assertFavoursTheTrueWriter(quiet(id).withReference(POPULATION));
    // Every voice beats all impostors from Usenet, so that method cannot tell two of them apart.
    if (!id.equals("impostors")) {
      assertFavoursTheTrueWriter(ofRisk(id));
    }
  }

  private static void assertFavoursTheTrueWriter(Detector detector) {
    for (int i = 1; i <= 4; i++) {
      Detector fitted = knowing(detector, new Voice(i).known());
      Detection own = fitted.detect(new Voice(i).questioned());
      Findings.Bounds bounds = findings(own).bounds().orElseThrow();
      assertThat(own.score("ann").asDouble().orElseThrow())
          .isGreaterThan(ratio(fitted, new Voice(i + 1).questioned()))
          .isBetween(bounds.lowest(), bounds.highest());
    }
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void everyMethodAttributesAmongFewAndMany(String id) {
    for (int size : new int[] {3, 12}) {
      Findings findings = findings(quiet(id).fit(Voice.corpus(0, size)).detect(ANN.questioned()));
      assertThat(findings.candidates()).hasSize(size);
      assertThat(findings.candidates().get(0).author()).isEqualTo("w1");
      assertThat(findings.candidates().stream().mapToDouble(Findings.Candidate::probability).sum())
          .isCloseTo(1 - findings.noneProbability(), within(1e-9));
    }
  }

  @Test
  void theRatiosSignIsUsuallyRight() {
    Detector detector = quiet("authorship").withReference(POPULATION);
    assertThat(matches(detector, 0)).isGreaterThan(17);
    assertThat(matches(detector, 1)).isLessThan(6);
  }

  /** Returns how many of twenty writers are matched with the writer {@code offset} places on. */
  private static long matches(Detector detector, int offset) {
    return IntStream.range(0, 20)
        .filter(
            i ->
                knowing(detector, new Voice(i).known())
                        .detect(new Voice(i + offset).questioned())
                        .score("ann")
                        .asDouble()
                        .orElse(0)
                    > 0)
        .count();
  }

  @Test
  void strangersDoNotLookAlikeAgainstASmallReference() {
    Map<String, Author> few = new HashMap<>();
    IntStream.range(100, 110).forEach(i -> few.put("w" + i, Author.of(new Voice(i).questioned())));
    assertThat(matches(quiet("authorship").withReference(new Corpus(few)), 20)).isLessThan(6);
  }

  @Test
  void anOutsiderIsNoneOfThese() {
    Detector fitted = quiet("authorship").fit(Voice.corpus(0, 3));
    assertThat(findings(fitted.detect(new Voice(50).questioned())).noneOfThese()).isTrue();
    assertThat(findings(fitted.detect(ANN.questioned())).noneOfThese()).isFalse();
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void effectsAreWhatDetectingAgainGives(String id) {
    Detector fitted = knowing(ofRisk(id), ANN.known());
    Document text = ANN.questioned();
    List<Edit> edits =
        Pattern.compile("^\\w+|\\bthe\\b|.$")
            .matcher(text.text())
            .results()
            .map(m -> Edit.of(new Span(m.start(), m.end()), "one; whose", new Reason("test", "")))
            .toList();
    List<Score> effects = fitted.effects(text, "ann", edits);
    double before = ratio(fitted, text);
    for (int i : new int[] {0, 1, edits.size() - 1}) {
      assertThat(effects.get(i).asDouble().orElseThrow())
          .isCloseTo(ratio(fitted, text.apply(List.of(edits.get(i)))) - before, within(1e-5));
    }
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void twoShortTextsAreTooLittleText(String id) {
    Corpus corpus =
        new Corpus(
            Map.of(
                "a", Author.of(Document.of("It was late, and we left.")),
                "b", Author.of(Document.of("No one came at all."))));
    Findings findings = findings(KIT.detector(id).fit(corpus).detect(ANN.questioned()));
    assertThat(findings.abstention().orElseThrow()).startsWith("Too little text");
    assertThat(findings.candidates())
        .hasSize(2)
        .allSatisfy(c -> assertThat(c.probability()).isCloseTo(1 / 3.0, within(1e-9)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hello there.", "", "... !!!"})
  void theCommonestWordsOfNextToNothingAreAnAbstention(String text) {
    Detector delta = KIT.detector("burrows-delta", Options.of("words", 10_000));
    Findings findings = findings(delta.fit(Voice.corpus(0, 2)).detect(Document.of(text)));
    assertThat(findings.abstention().orElseThrow()).startsWith("Too little text");
    assertThat(findings.candidates()).hasSize(2);
    assertThat(findings.noneOfThese()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"authorship", "cosine-delta"})
  void aGenreThatNoShippedWriterHasIsAnAbstention(String id) {
    Detection detection = knowing(quiet(id), ANN.known()).detect(BOB.questioned());
    assertThat(findings(detection).abstention().orElseThrow())
        .contains("unlike these texts", "--reference");
    assertThat(findings(detection).bounds()).isEmpty();
  }

  /**
   * Two reports of one kind are as alike as one novelist's books, and little stranger than posts.
   */
  @ParameterizedTest
  @ValueSource(strings = {"authorship", "cosine-delta"})
  void aLikenessThatMayBeTheGenresIsNoSupport(String id) {
    List<String> reports = BundledResource.lines(AuthorshipTest.class, "sample-news.txt");
    Detection detection =
        knowing(quiet(id), Author.of(Document.of(reports.get(0))))
            .detect(Document.of(reports.get(1)));
    assertThat(detection.score("ann").asDouble().orElseThrow()).isPositive();
    assertThat(findings(detection).bounds().orElseThrow().highest()).isLessThan(Math.log10(2));
    assertThat(detection.warnings()).anyMatch(warning -> warning.contains("--reference"));
  }

  @Test
  void aReferenceOfTheSameKindBringsNoWarning() {
    Detector fitted = knowing(quiet("authorship").withReference(POPULATION), ANN.known());
    assertThat(fitted.detect(ANN.questioned()).warnings()).isEmpty();
  }

  @Test
  void deltaAmongThreeSupportsOnlyTheWriter() {
    Findings findings =
        findings(quiet("burrows-delta").fit(Voice.corpus(0, 3)).detect(ANN.questioned()));
    assertThat(findings.reference()).endsWith("by the other writers given");
    assertThat(findings.candidates())
        .filteredOn(candidate -> candidate.log10Lr().asDouble().orElseThrow() > 0)
        .map(Findings.Candidate::author)
        .containsExactly("w1");
  }

  @Test
  void fewOutsidersArePinnedOnOneOfAFew() {
    Detector fitted = quiet("authorship").fit(Voice.corpus(0, 4));
    assertThat(IntStream.range(50, 70).mapToObj(i -> fitted.detect(new Voice(i).questioned())))
        .filteredOn(detection -> findings(detection).candidates().get(0).probability() > 0.5)
        .hasSizeLessThan(3);
  }

  @Test
  void aReferenceOfAnotherGenreIsAnAbstention() {
    Detector detector = quiet("authorship").withReference(Voice.corpus(100, 10));
    Document list =
        Document.of("Item 12: 40 kg (dry), ref. AB/7; Item 9: 3 kg (wet), ref. C/21. ".repeat(30));
    Document other =
        Document.of("Item 7: 15 kg (wet), ref. XY/2; Item 3: 8 kg (dry), ref. D/14. ".repeat(30));
    Findings findings =
        findings(
            knowing(detector, Author.of(list.withLanguage(Locale.ENGLISH)))
                .detect(other.withLanguage(Locale.ENGLISH)));
    assertThat(findings.abstention().orElseThrow()).startsWith("The reference is unlike");
  }

  @Test
  void aTextOfAnotherGenreIsPinnedOnNobody() {
    Document letter =
        Document.of(
            ("Well, I think that the doctor will never help us, and I don't know what my sister"
                    + " would say if she were here, because she was always so kind to him when he"
                    + " came. ")
                .repeat(12));
    Detection detection = quiet("authorship").fit(Voice.corpus(0, 10)).detect(letter);
    assertThat(findings(detection).candidates().get(0).probability()).isLessThan(0.25);
    assertThat(detection.warnings()).anyMatch(warning -> warning.contains("genre"));
  }

  @Test
  void typographyCountsOnlyIfTheTextsAreAsTyped() {
    String text = ANN.questioned().text();
    Document reset =
        Document.of(text.replace('\'', '’').replace(" - ", "—").replace(". ", ".\u00a0 "));
    Detector plain = knowing(quiet("authorship").withReference(POPULATION), ANN.known());
    assertThat(ratio(plain, reset)).isEqualTo(ratio(plain, ANN.questioned()));
    Options typed = Options.of("typography", "typed").with("fallback", "posts").with("evidence", 0);
    Detector asTyped = knowing(KIT.detector("authorship", typed), ANN.known());
    assertThat(ratio(asTyped, reset)).isLessThan(ratio(asTyped, ANN.questioned()));
  }

  @Test
  void evidenceAmongFewCandidatesGivesTheirOwnRates() {
    Map<String, Author> two = Map.of("ann", ANN.known(), "bob", BOB.known());
    List<Evidence> evidence =
        KIT.detector("authorship").fit(new Corpus(two)).detect(ANN.questioned()).evidence();
    Pattern word =
        Pattern.compile("“(\\w+)”: .* words here, .*, ([\\d.]+) in the other writers' texts");
    assertThat(evidence.stream().map(e -> word.matcher(e.description())).filter(Matcher::matches))
        .isNotEmpty()
        .allSatisfy(
            found ->
                assertThat(Double.parseDouble(found.group(2)))
                    .isCloseTo(rate(found.group(1), BOB.known().documents()), within(0.06)));
  }

  private static double rate(String word, List<Document> texts) {
    return texts.stream()
        .map(text -> Words.of(text.text()))
        .mapToDouble(words -> 1000.0 * Collections.frequency(words, word) / words.size())
        .average()
        .orElseThrow();
  }

  @Test
  void effectsAgainstAReferenceCountHabitsThatReachFar() {
    Detector fitted = knowing(quiet("authorship").withReference(POPULATION), ANN.known());
    Document text = ANN.questioned();
    int space = text.text().indexOf(' ', 200);
    List<Edit> edit = List.of(Edit.of(new Span(space, space + 1), "; ", new Reason("test", "")));
    assertThat(fitted.effects(text, "ann", edit).get(0).asDouble().orElseThrow())
        .isCloseTo(ratio(fitted, text.apply(edit)) - ratio(fitted, text), within(1e-5));
  }

  @Test
  void wrappingAndLineEndsAreNotStyle() {
    Detector fitted = knowing(ofRisk("authorship"), ANN.known());
    String text = ANN.questioned().text();
    assertThat(
            ratio(fitted, Document.of("\uFEFF" + text.replaceAll("(?<=\\w) the ", "\r\n   the "))))
        .isEqualTo(ratio(fitted, Document.of(text)));
  }

  @Test
  void detachedAccentsAreNotStyle() {
    Detector fitted = knowing(ofRisk("authorship"), ANN.known());
    String text = ANN.questioned().text() + " Zoë met Hồ at the café.";
    assertThat(ratio(fitted, Document.of(Normalizer.normalize(text, Normalizer.Form.NFD))))
        .isEqualTo(ratio(fitted, Document.of(text)));
  }

  @Test
  void warnsOfACopiedPassage() {
    Document copy = Document.of(BOB.questioned().text() + " " + ANN.text(1, 8).text());
    assertThat(knowing(ofRisk("authorship"), ANN.known()).detect(copy).warnings())
        .anyMatch(warning -> warning.contains("overlaps the known texts of 'ann'"));
  }

  @Test
  void theKnownWritersOwnTextsInAReferenceAreLeftOut() {
    Map<String, Author> mixed = new HashMap<>(POPULATION.authors());
    mixed.put("alias", ANN.known());
    Detector fitted = knowing(quiet("authorship").withReference(new Corpus(mixed)), ANN.known());
    assertThat(findings(fitted.detect(ANN.questioned())).reference()).startsWith("20 writers");
  }

  @Test
  void evidenceIsLocatedAndLiesOnBothSides() {
    Document text =
        Document.of("\n\n  " + ANN.text(0, 15).text() + "\r\n" + BOB.text(0, 15).text());
    List<Evidence> evidence =
        knowing(KIT.detector("cosine-delta").withReference(POPULATION), ANN.known())
            .detect(text)
            .evidence();
    assertThat(evidence).anyMatch(e -> e.weight() > 0).anyMatch(e -> e.weight() < 0);
    assertThat(evidence).anyMatch(e -> e.description().startsWith("the passage"));
    assertThat(evidence)
        .filteredOn(e -> e.description().startsWith("“") && !e.spans().isEmpty())
        .isNotEmpty()
        .allSatisfy(
            e ->
                assertThat(e.description())
                    .startsWithIgnoringCase(
                        "“"
                            + text.text()
                                .substring(e.spans().get(0).start(), e.spans().get(0).end())
                            + "”"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"authorship", "cosine-delta", "lambdag"})
  void aProfileThatWasAddedToGivesTheRatioOfItsTexts(String id) {
    List<Document> texts = ANN.known().documents();
    Profile profile =
        KIT.profiler("authorship")
            .profile(texts.subList(0, 1))
            .plus(KIT.profiler("authorship").profile(texts.subList(1, 4)));
    assertThat(ratio(knowing(ofRisk(id), Author.of(profile)), ANN.questioned()))
        .isEqualTo(ratio(knowing(ofRisk(id), ANN.known()), ANN.questioned()));
  }

  @Test
  void compressionAbstainsOnAProfileWithNoSamples() {
    Author profile = Author.of(KIT.profiler("authorship").profile(ANN.known().documents()));
    assertThat(findings(knowing(quiet("ppm"), profile).detect(ANN.questioned())).abstention())
        .hasValue("The profile lacks samples of the texts, which 'ppm' needs");
  }

  @Test
  void eightThreadsGiveTheResultsOfOne() throws Exception {
    List<Document> texts = IntStream.range(0, 8).mapToObj(i -> new Voice(i).questioned()).toList();
    Detector shared = quiet("authorship").fit(Voice.corpus(0, 10));
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      List<Future<Detection>> parallel =
          pool.invokeAll(
              texts.stream().<Callable<Detection>>map(t -> () -> shared.detect(t)).toList());
      Detector alone = quiet("authorship").fit(Voice.corpus(0, 10));
      for (int i = 0; i < texts.size(); i++) {
        assertThat(parallel.get(i).get().scores()).isEqualTo(alone.detect(texts.get(i)).scores());
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void aCalibrationOnFewTrialsCapsTheRatioLow(@TempDir Path folder) throws IOException {
    Detector delta = ofRisk("cosine-delta");
    Calibrator calibrator = new Calibrator();
    assertThatThrownBy(calibrator::adjust).isInstanceOf(BadInputException.class);
    for (int i = 0; i < 12; i++) {
      Detector fitted = knowing(delta, new Voice(i).known());
      for (int writer : new int[] {i, i + 1}) {
        Findings findings = findings(fitted.detect(new Voice(writer).questioned()));
        calibrator.addVerification("voices", findings, "ann", writer == i);
      }
    }
    Path file = Files.writeString(folder.resolve("voices.json"), calibrator.adjust());
    Detector fitted =
        knowing(
            KIT.detector("cosine-delta", Options.of("calibration", file)), new Voice(40).known());

    // Twelve innocent writers cannot show that fewer than one in thirteen would be accused.
    assertThat(ratio(fitted, new Voice(40).questioned())).isPositive().isLessThan(Math.log10(13));
    assertThat(ratio(fitted, new Voice(41).questioned())).isNegative();
  }
}
