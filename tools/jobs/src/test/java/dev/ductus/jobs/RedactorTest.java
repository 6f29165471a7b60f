package dev.ductus.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Byline;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code redact} here, where the detector that it calls by id is installed too. */
class RedactorTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  private static Transformer redactor(Toolkit kit, String kinds) {
    return kit.transformer("redact", Options.of("kinds", kinds));
  }

  private static Result run(String kinds, Document document) {
    return Pipeline.of(redactor(KIT, kinds)).apply(document);
  }

  private static String redact(String kinds, String text) {
    return run(kinds, Document.of(text)).text();
  }

  @Test
  void numbersPeopleOnlyWhenThereAreSeveral() {
    assertThat(redact("name", "Grace left. Ms Hale had been in Leeds, as Grace Hale admits."))
        .isEqualTo("[NAME] left. [NAME] had been in [PLACE], as [NAME] admits.");
    assertThat(redact("name", "Tom told Grace Hale, Mr Hale and Hollin Ltd. Grace thanked Tom."))
        .isEqualTo(
            "[NAME 1] told [NAME 2], [NAME 3] and [ORGANISATION]. [NAME 2] thanked [NAME 1].");
  }

  @Test
  void numbersOnFromEarlierPlaceholders() {
    assertThat(redact("name", "[NAME] told Tom.")).isEqualTo("[NAME] told [NAME 2].");
    assertThat(redact("name", "[NAME 1] and [NAME 2] told Tom."))
        .isEqualTo("[NAME 1] and [NAME 2] told [NAME 3].");
  }

  @Test
  void givesEachKindItsPlaceholder() {
    assertThat(
            redact(
                "all",
                "Use a@example.org, badge no. 8841, 192.0.2.7, 4 Mill Road or"
                    + " https://example.org/a?u=7 for the p\u0430yment."))
        .isEqualTo(
            "Use [CONTACT], badge no. [ACCOUNT], [NETWORK], [ADDRESS] or https://example.org/a for"
                + " the [WORD].");
  }

  @Test
  void blanksTheWriterAndKeepsTheAccusedAndTheFacts() {
    Document mail =
        Document.of("The rota is late.")
            .withByline(new Byline(Byline.Origin.AUTHOR_FIELD, "Nora Oja <noja@example.org>"))
            .withByline(new Byline(Byline.Origin.SIGNATURE, "Nora Oja\n+44 20 7946 0018"));
    Document report =
        Document.of(
            "On 3 May Colin Oja (020 7946 0019) used noja to pay £4,000, and told Nora to wait by"
                + " 020 7946 0018.\n\nYours sincerely,\n\nNora\n");
    Transformer fitted = redactor(KIT, "writer+sign-off").fit(Author.of(mail));
    assertThat(Pipeline.of(fitted).apply(report).text())
        .isEqualTo(
            "On 3 May Colin Oja (020 7946 0019) used [NETWORK] to pay £4,000, and told [NAME] to"
                + " wait by [CONTACT].\n");
  }

  @Test
  void blanksTheWriterUnderTheOtherKindsToo() {
    assertThat(redact("name+contact", "Call me on 020 7946 0018.\n\nRegards,\nNora"))
        .isEqualTo("Call me on [CONTACT].\n\nRegards,\n[NAME]");
  }

  @Test
  void leavesNoGapWhereASignOffStood() {
    assertThat(redact("sign-off", "It is late.\r\n\r\nRegards,\r\nNora\r\n\r\nP.S. Hurry."))
        .isEqualTo("It is late.\r\n\r\nP.S. Hurry.");
  }

  @Test
  void outranksALockButNotAProtectedPhrase() {
    Document text = Document.of("Ask Maria Lopez today.");
    assertThat(run("name", text.lock(List.of(new Span(0, 15)))).text())
        .isEqualTo("Ask [NAME] today.");
    Result result = run("name", text.protect("Lopez"));
    assertThat(result.text()).isEqualTo("Ask [NAME] Lopez today.");
    assertThat(result.status()).isEqualTo(Result.Status.CHANGED);
  }

  @Test
  void isPartialWhereAKindCannotBeSought() {
    String german = "Ich habe die Türen gesehen, und sie sind nicht frei: nora@example.org.";
    Result result = run("name+contact", Document.of(german));
    assertThat(result.status()).isEqualTo(Result.Status.PARTIAL);
    assertThat(result.text()).endsWith("[CONTACT].");
    assertThat(run("writer+contact+topic-word", Document.of(german)).status())
        .isEqualTo(Result.Status.CHANGED);
  }

  @Test
  void saysWhenTheNameModelIsMissing(@TempDir Path empty) {
    Document text = Document.of("Ask Maria Lopez today.");
    for (boolean fallback : new boolean[] {true, false}) {
      try (Toolkit kit =
          Toolkit.load(Settings.defaults().withModelDirectory(empty).withFallback(fallback))) {
        Result result = Pipeline.of(redactor(kit, "name")).apply(text);
        assertThat(result.text()).isEqualTo("Ask [NAME] today.");
        assertThat(result.warnings()).singleElement().asString().contains("bert-base-NER");
        assertThat(result.status())
            .isEqualTo(fallback ? Result.Status.CHANGED : Result.Status.PARTIAL);
        assertThat(Pipeline.of(redactor(kit, "writer+sign-off")).apply(text).warnings()).isEmpty();
      }
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "ductus.models", matches = ".*")
  void theModelFindsANameThatIsOnNoList() {
    String text = "Bright resigned on Monday, and Lopez took over his job.";
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true).withFallback(false))) {
      assertThat(Pipeline.of(redactor(kit, "name")).apply(Document.of(text)).text())
          .isEqualTo("[NAME 1] resigned on Monday, and [NAME 2] took over his job.");
    }
  }

  @Test
  void namesTheKindsWhenOneIsUnknown() {
    assertThatThrownBy(() -> redactor(KIT, "phone"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("contact");
  }

  @Property(tries = 300, seed = "1")
  void leavesNothingThatTheDetectorFinds(
      @ForAll("texts") String text, @ForAll("kinds") Set<String> kinds) {
    Options options = Options.of("kinds", String.join("+", kinds));
    Result result =
        run(
            String.join("+", kinds),
            Document.of(text).withLanguage(Locale.ENGLISH).protect("Leeds"));
    assertThat(result.untreated()).isEmpty();
    assertThat(KIT.detector("identifiers", options).detect(Document.of(result.text())).evidence())
        .as(result.text())
        .flatExtracting(Evidence::spans)
        .extracting(span -> span.of(result.text()))
        .allMatch(
            found ->
                found.matches("(?s)(?:Leeds|\\[[A-Z \\d]+]|[^\\p{L}\\d])*")
                    && found.contains("Leeds"));
  }

  @Provide
  Arbitrary<Set<String>> kinds() {
    return Arbitraries.of(
            "writer sign-off name contact account network address link-parameter look-alike"
                .split(" ", -1))
        .set()
        .ofMinSize(1);
  }

  @Provide
  Arbitrary<String> texts() {
    String pieces =
        "Nora|Oja|Will|May|Mr|J.|van der|Colin Prewitt|anjali nair|Hollin"
            + " Ltd|Leeds|said|told|and|the|it was on the desk.|My name is|Call me on|I live at|my"
            + " staff number is|my login is|4471|noja|020 7946 0018|+1 202 555"
            + " 0111|noja@example.org|@heron|4 Mill Road|BA11"
            + " 2QX|192.0.2.7|/home/noja/|https://example.org/a?u=noja|p\u0430y|No\u200bra|[NAME"
            + " 2]|😀|,|.|\n"
            + "|\n\n"
            + "|\n"
            + "Regards,\n"
            + "|\n"
            + "From:|P.S.";
    return Arbitraries.of(pieces.split("\\|", -1))
        .list()
        .ofMaxSize(25)
        .map(words -> String.join(" ", words));
  }

  @Test
  void findsAnAddressInATextThatIsDeclaredForeign() {
    Document text = Document.of("Schreiben Sie an sam@example.org.").withLanguage(Locale.GERMAN);
    assertThat(KIT.detector("identifiers").detect(text).evidence())
        .map(Evidence::description)
        .containsExactly("sam@example.org");
    assertThat(run("contact", text).text()).isEqualTo("Schreiben Sie an [CONTACT].");
    assertThat(run("name", text).status()).isEqualTo(Result.Status.PARTIAL);
  }
}
