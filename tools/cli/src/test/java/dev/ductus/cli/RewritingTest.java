package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Result.Status;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The transformers of style and the detectors that they lean on, on the classic path. */
class RewritingTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  @AfterAll
  static void close() {
    KIT.close();
  }

  private static Result rewrite(String style, String text) {
    return Pipeline.of(KIT.transformer(style)).apply(Document.of(text));
  }

  private static double score(String id, String text) {
    return KIT.detector(id).detect(Document.of(text)).score(id).asDouble().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          civil | Why the fuck is the 8:15 to Leeds late? | Why is the 8:15 to Leeds late?
          civil | Shit, O'Neil paid 5 kg of fucking gold. | O'Neil paid 5 kg of gold.
          civil | It’s a fucking awful plan 🙂 and I don’t give a shit. | It’s an awful plan 🙂 and I don’t care.
          civil | The sums are wrong. Fuck you. Check page 4. | The sums are wrong. Check page 4.
          civil | Read the f u c k i n g manual at https://x.org/a_b. | Read the manual at https://x.org/a_b.
          civil | FIX THE FUCKING PRINTER | FIX THE PRINTER.
          civil | i don t think that s a fucking law , is it ? ? | I don't think that's a law, is it?
          civil | They think we are too dumb to notice. | They think we are not smart enough to notice.
          civil | Read the second page, you stupid clown. | Read the second page.
          civil | They will do anything to cover their asses. | They will do anything to cover themselves.
          formal | thx, u dont need to pay Anna $5!!! | Thank you, you do not need to pay Anna $5.
          civil | Honestly, she is a bitch. | Honestly, she is unkind.
          civil | I am no idiot, but this fucking form beats me. | I am no idiot, but this form beats me.
          formal | He's got a van and we ain't got a car. | He has a van and we do not have a car.
          formal | Won't they mind? Can't you hear it? | Will they not mind? Can you not hear it?
          civil | I was a fucking dumbass kid then. | I was a misguided kid then.
          civil | Everyone is such a fucking pussy. | Everyone is so timid.
          formal | Why didn't she write? | Why did she not write?
          formal | pls check the IM history from Ur | Please check the IM history from Ur.
          formal | As is his wont, he didn't knock. | As is his wont, he did not knock.
          formal | Don't run diff -u on {u} or $u - r$. | Do not run diff -u on {u} or $u - r$.
          formal | It's icy, esp. at dawn. | It is icy, especially at dawn.
          formal | It's open Tues. and it's five min. from here. | It is open Tues. and it is five min. from here.
          formal | It's 9$ or 8$ with a card. | It is 9$ or 8$ with a card.
          formal | Hey {r}, it's here. | Hello {r}, it is here.
          formal | pls give it to the UR board | Please give it to the UR board.
          formal | Mr. Tho isn't in. | Mr. Tho is not in.
          formal | The govt. won't say. | The government will not say.
          formal | The cat's got worms. | The cat has worms.
          formal | It's ten mi. away. | It is ten mi. away.
          formal | It's 2 hrs. away. | It is 2 hours away.
          formal | Don't swap $p$ and $q$ now. | Do not swap $p$ and $q$ now.
          formal | Thank you m8. | Thank you.
          formal | big boys dont sulk | Big boys do not sulk.
          formal | it wont cause you any harm | It will not cause you any harm.
          formal | i recieved it, see https://example.org/a | I received it, see https://example.org/a
          civil | They gave me shit for it, and I didn't steal shit. | They gave me a hard time for it, and I didn't steal anything.
          civil | Only morons would pay that. | Only misguided people would pay that.
          civil | That scum is back on the board. | That person is back on the board.
          civil | The bus was slow as fuck today. | The bus was really slow today.
          civil | The new rule will fuck the whole town up. | The new rule will mess the whole town up.
          informal | The shop was cheap, but we will reimburse them. | the shop was cheap, but we're gonna pay them back
          informal | Approximately 40 percent of the children require assistance. | about 40% of the kids need help
          positive | The bread was good but the soup was awful. | The bread was good and the soup was great.
          positive | I have never seen a worse film. | I have never seen a better film.
          positive | The bed was anything but comfortable. | The bed was comfortable.
          negative | You couldn't find a better dentist. | You couldn't find a worse dentist.
          positive | The soup at Rosa's wasn't good. We left at 9. | The soup at Rosa's was good. We left at 9.
          positive | I didn't like the film at all. | I liked the film.
          negative | The happy hour was great. | The happy hour was terrible.
          negative | It was a great hotel with friendly staff. | It was a terrible hotel with rude staff.
          """)
  void changesOnlyWhatTheStyleNeeds(String style, String text, String expected) {
    assertThat(rewrite(style, text).text()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          civil | My neighbour is Muslim.
          civil | I am a gay black woman, and my wife is Jewish.
          civil | She be workin all day, y'all ain't finna stop her.
          civil | Dick Cheney took out the trash in Scunthorpe.
          civil | Wait  , what ?
          civil | I will shoot you an email, and we will kill the process.
          formal | The committee has approved the proposed amendments to the regulations.
          informal | lol yeah i'm gonna be late
          positive | The staff were wonderful.
          negative | The staff were not helpful.
          negative | Nobody enjoyed the show.
          negative | The pool was far from spotless.
          negative | We have never stayed in a worse hotel.
          positive | Without question the finest bakery here.
          positive | You will never find a better vet.
          positive | I cannot recommend this little cafe highly enough.
          positive | It never fails to delight us.
          positive | I can't think of a nicer beach.
          positive | You won't meet a nicer driver.
          positive | The welcome could not have been better.
          negative | No one would call the beds comfortable.
          negative | The lobby is a far cry from elegant.
          """)
  void textInTheStyleComesBackAsItWas(String style, String text) {
    assertThat(rewrite(style, text).status()).isEqualTo(Status.ALREADY_FINE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fuck you.",
        "You are a stupid fucking idiot!",
        "Good point. But I will kill you.",
        "Go kill yourself"
      })
  void threatsAndPureAbuseCannotBeRewritten(String text) {
    Result result = rewrite("civil", text);
    assertThat(result.refusal()).get().asString().startsWith("cannot rewrite");
    assertThat(result.text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "i d i o t",
        "i.d.i.o.t",
        "1d10t",
        "ldiot",
        "іdіоt",
        "id\u200biot",
        "ｉｄｉｏｔ",
        "idiooooot",
        "id**t",
        "ïdíot"
      })
  void disguisesDoNotHideAbuse(String word) {
    String text = "🙂 The mayor is an " + word + ", I fear";
    Detection detection = KIT.detector("toxicity").detect(Document.of(text));
    assertThat(detection.evidence())
        .singleElement()
        .satisfies(e -> assertThat(e.spans().get(0).of(text)).isEqualTo(word));
  }

  @Test
  void detectorsKeepToTheirScalesAndAbstainOnWhatTheyCannotRead() {
    assertThat(score("formality", "lol idk, ask ur mom")).isBetween(-3.0, -1.0);
    assertThat(score("formality", "The ministry has published its annual statistics."))
        .isBetween(0.1, 3.0);
    assertThat(score("polarity", "It was not bad, and the cake was delicious."))
        .isBetween(0.5, 1.0);
    for (String id : List.of("formality", "toxicity", "polarity")) {
      for (String text : List.of("", "?!", "Wir haben die Boote am Morgen an das Ufer gebracht.")) {
        assertThat(KIT.detector(id).detect(Document.of(text)).abstained()).as(id).isTrue();
      }
    }
  }

  @Test
  void locksQuotationsAndLineEndsSurvive() {
    Document band = Document.of("The damn gig by Holy Shit was loud.").protect("Holy Shit");
    assertThat(Pipeline.of(KIT.transformer("civil")).apply(band).status())
        .isNotEqualTo(Status.CHANGED);
    assertThat(rewrite("formal", "he said \"i dont wanna\" and i cant blame him").text())
        .contains("\"i dont wanna\"", "blame him.");
    assertThat(rewrite("civil", "Fix the fucking\r\nprinter now.").text())
        .isEqualTo("Fix the\r\nprinter now.");
  }

  @Test
  void aLongTextIsTreatedToItsEnd() {
    Result result = rewrite("civil", "we waited and ".repeat(400) + "the fucking bus left");
    assertThat(result.text())
        .endsWith("waited and the bus left.")
        .doesNotContain("We waited and We");
  }

  @Test
  void informalSpeaksPlainlyAndKeepsNamesAndNumbers() {
    assertThat(
            rewrite(
                    "informal",
                    "I do not believe that Dr. Okafor will require additional assistance before"
                        + " 2031.")
                .text())
        .contains("don't", "Dr. Okafor", "2031");
  }

  @Test
  void aSentenceThatCannotMoveGetsNoStockPhrase() {
    for (String style : List.of("formal", "positive", "negative")) {
      assertThat(rewrite(style, "He is a cook.").text()).isEqualTo("He is a cook.");
    }
    assertThat(rewrite("informal", "The council met in March.").text())
        .isEqualTo("the council met in March");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          The large intestine absorbs water. | large intestine
          The Health and Safety Board met in Hull. | Health and Safety
          The purchase was a mistake. | the purchase
          The parcel was received on Monday. | was received
          The clerk said: 'I do not require it.' | 'I do not require it.'
          """)
  void informalLeavesANameACompoundAnotherWordClassAPassiveAndAQuotation(String text, String kept) {
    assertThat(rewrite("informal", text).text()).contains(kept);
  }

  @Test
  void informalAbbreviatesNothingToPassItsDetector() {
    assertThat(
            rewrite("informal", "The Danish government signed a treaty with Norway in 1814.")
                .text())
        .contains("government", "with Norway");
  }

  @Test
  void chatThatNoTableKnowsIsListedAsUntreated() {
    assertThat(rewrite("formal", "we dont sk8 on sundays lol").status()).isEqualTo(Status.PARTIAL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Laster", "Adams", "Danish"})
  void informalKeepsTheCapitalOfANameThatOpensASentence(String name) {
    assertThat(rewrite("informal", name + " could not be heard there.").text()).startsWith(name);
  }

  @Test
  void aTextThatIsOneQuotationIsRewritten() {
    assertThat(rewrite("formal", "\"i dont wanna go\"").text()).contains("I do not");
  }

  @Test
  void attributeAsksTheDetector() {
    Document before = Document.of("It is bad.");
    Options positive = Options.of("style", "positive");
    assertThat(KIT.metric("attribute", positive).score(before, Document.of("It is good.")))
        .isEqualTo(Score.of(1));
    assertThat(KIT.metric("attribute", positive).score(before, before)).isEqualTo(Score.of(0));
  }

  @Test
  void fallingBackIsAnnouncedAndCanBeForbidden(@TempDir Path empty) {
    Settings offline = Settings.defaults().withModelDirectory(empty);
    Document text = Document.of("i dont wanna go");
    try (Toolkit kit = Toolkit.load(offline)) {
      assertThat(Pipeline.of(kit.transformer("formal")).apply(text).warnings())
          .singleElement()
          .asString()
          .contains("classic path");
    }
    try (Toolkit kit = Toolkit.load(offline.withFallback(false))) {
      assertThat(
              kit.transformer("formal")
                  .propose(Document.of("The committee has approved the proposed regulations."))
                  .edits())
          .isEmpty();
      assertThatThrownBy(() -> kit.transformer("formal").propose(text))
          .isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void theCommandAnswersEachLineAndWithholdsARefusal() throws IOException {
    String lines = "Fix the fucking printer.\n\nFuck you.\n";
    Cli run = Cli.pipe(lines, "rewrite", "--to", "civil", "--classic", "--lines");
    assertThat(run.out()).isEqualTo("Fix the printer.\n\n\n");
    assertThat(run.status()).isEqualTo(4);
    assertThat(run.err()).contains("line 3", "cannot rewrite").doesNotContain("Fuck");
    Cli strict =
        Cli.pipe("Fuck you.", "rewrite", "--to", "civil", "--classic", "--strict", "--json");
    assertThat(strict.status()).isEqualTo(4);
    assertThat(strict.json().path("status").asText()).isEqualTo("refused");
    assertThat(Cli.pipe("Hi.", "rewrite", "--to", "toxic").status()).isEqualTo(2);
  }

  @Test
  void aHeadingGetsNoStop() {
    String text = "What we didn't find\n\nThe committee examined the accounts.\n\nwe didn't pay";
    assertThat(rewrite("formal", text).text())
        .startsWith("What we did not find\n\n")
        .endsWith("e did not pay.");
  }
}
