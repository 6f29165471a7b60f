package dev.ductus.detectors.verifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherLanguagesTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Voice ANKE = Voice.german(1);

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Findings judge(Map<String, Author> candidates, Document text) {
    return KIT.detector("authorship")
        .fit(new Corpus(candidates))
        .detect(text)
        .details(Findings.class)
        .orElseThrow();
  }

  private static Map<String, Author> germans(int count) {
    return IntStream.range(0, count)
        .boxed()
        .collect(Collectors.toMap(i -> "w" + i, i -> Voice.german(i).known()));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 10})
  void candidatesAreAllThatALanguageNeeds(int count) {
    Findings.Candidate best = judge(germans(count), ANKE.questioned()).candidates().get(0);
    assertThat(best.author()).isEqualTo("w1");
    assertThat(best.probability()).isGreaterThan(0.5);
  }

  @Test
  void aScriptWithoutSpacesGoesByCharacters() {
    Map<String, Author> candidates = new HashMap<>();
    germans(3)
        .forEach(
            (name, writer) ->
                candidates.put(
                    name,
                    Author.of(
                        writer.documents().stream().map(OtherLanguagesTest::inHan).toList())));
    Findings findings = judge(candidates, inHan(ANKE.questioned()));
    assertThat(findings.abstention()).isEmpty();
    assertThat(findings.candidates().get(0).author()).isEqualTo("w1");
  }

  /** Writes each word as one ideograph. */
  private static Document inHan(Document text) {
    return Document.of(
            Pattern.compile("(\\p{L}+) ?")
                .matcher(text.text())
                .replaceAll(
                    word ->
                        Character.toString(0x4E00 + Math.floorMod(word.group(1).hashCode(), 5000))))
        .withLanguage(Locale.CHINESE);
  }

  @Test
  void oneWriterAloneNeedsAReference() {
    assertThat(judge(germans(1), ANKE.questioned()).abstention().orElseThrow())
        .contains("no writers of German", "--reference");
  }

  @Test
  void textsInTwoLanguagesAreNotCompared() {
    assertThat(judge(Map.of("ann", new Voice(1).known()), ANKE.questioned()).abstention())
        .hasValue("The questioned text is in German, and the known texts are not");
    assertThat(judge(germans(1), new Voice(1).questioned()).abstention())
        .hasValue("The questioned text is in English, and the known texts are not");
  }

  @Test
  void aProfileKeepsItsLanguage() {
    Profile profile = KIT.profiler("authorship").profile(ANKE.known().documents());
    Map<String, Author> candidates = new HashMap<>(germans(4));
    candidates.put("w1", Author.of(profile));
    assertThat(judge(candidates, ANKE.questioned()).candidates().get(0).author()).isEqualTo("w1");
    assertThat(judge(Map.of("anke", Author.of(profile)), new Voice(1).questioned()).abstention())
        .isPresent();
    Profile english = KIT.profiler("authorship").profile(new Voice(1).known().documents());
    assertThatThrownBy(() -> profile.plus(english)).isInstanceOf(BadInputException.class);
  }
}
