package dev.ductus.transformers.en.typography;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RespellerTest {
  private static final Toolkit KIT = Toolkit.load();

  private static Result run(String spelling, Author author, String text) {
    Options options =
        Options.of("spelling", spelling).with("quotes", "keep").with("apostrophes", "keep");
    return Pipeline.of(KIT.transformer("typography", options).fit(author)).apply(Document.of(text));
  }

  private static String respell(String spelling, String text) {
    return run(spelling, Author.UNKNOWN, text).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "Both licences lapsed, so she practises alone. => Both licenses lapsed, so she practices"
            + " alone.",
        "His chequebook lay by the tyres on the kerbside. => His checkbook lay by the tires on the"
            + " curbside.",
        "We gamified and containerised the vectoriser. => We gamified and containerized the"
            + " vectorizer.",
        "The haematologist saw oedema and leukaemia. => The hematologist saw edema and leukemia.",
        "They dreamt, burnt it and smelt smoke. => They dreamed, burned it and smelled smoke.",
        "She analyses the data in two analyses. => She analyzes the data in two analyses.",
        "The report analyses costs. => The report analyzes costs.",
        "A three-storey, self-centred watercolour. => A three-story, self-centered watercolor.",
        "The neighbour's _favourite_ fœtus. => The neighbor's _favorite_ fetus.",
        "MY NEIGHBOUR HAS A GREY TYRE. => MY NEIGHBOR HAS A GRAY TIRE.",
        "That is NOT my FAVOURITE one. => That is NOT my FAVORITE one.",
        "Staff Behaviour and the Training Programme => Staff Behavior and the Training Program",
        "The Colour Of The Harbour Is Grey. => The Color Of The Harbor Is Gray.",
        "Labour costs rose. Grey skies followed. => Labor costs rose. Gray skies followed.",
        "Tokenise the text. Organisations vary. => Tokenize the text. Organizations vary.",
        "Mould grew, and fear paralyses people. => Mold grew, and fear paralyzes people.",
        "THE LABOUR PARTY APOLOGISED. => THE LABOUR PARTY APOLOGIZED.",
        "1. Colour matters here. => 1. Color matters here.",
        "Note: Colours fade in the sun. => Note: Colors fade in the sun.",
        "It is an Americanised menu. => It is an Americanized menu.",
        "The Labour Party lost its labour vote. => The Labour Party lost its labor vote.",
        "The col\u200Bour faded. => The color faded.",
      })
  void becomesAmerican(String british, String american) {
    assertThat(respell("american", british)).isEqualTo(american);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We advertise, exercise, supervise and improvise, to no surprise, and otherwise"
            + " compromise.",
        "For an hour our four tours of the genre devoured an acre of mediocre glamour.",
        "The statistical analyses show crises, and these analyses are precise.",
        "They smelt iron ore and bake spelt bread and burnt toast.",
        "He compelled, rebelled, controlled, excelled and programmed the greyhound's dialogue.",
        "Labour Party members met at the Barbican Centre and the Ministry of Defence.",
        "Grey said so. Denise left. Labour won the vote.",
        "I wrote to Ms Storey at 4 Harbour Road.",
        "MINISTRY OF DEFENCE",
        "World Health Organisation",
        "Jane Grey",
        "Centre for Sample Studies staff came.",
        "He said \"the colour is off\" about `colour` and example.org/colour.",
      })
  void staysTowardsAmerican(String text) {
    assertThat(respell("american", text)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "We practice law under a license. => We practise law under a licence.",
        "In practice they license the tire. => In practice they license the tyre.",
        "They tire after 50 meters. => They tire after 50 metres.",
        "She realized the gray fiber was labeled. => She realised the grey fibre was labelled.",
      })
  void becomesBritish(String american, String british) {
    assertThat(respell("british", american)).isEqualTo(british);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We check the program, curb the cost and read the gas meter.",
        "They seize the prize, resize a cluster and capsize.",
        "A humorous, vigorous, honorary industrialist left the laboratory in rigor mortis.",
        "We saw the World Trade Center and Pearl Harbor.",
      })
  void staysTowardsBritish(String text) {
    assertThat(respell("british", text)).isEqualTo(text);
  }

  @Test
  void aTextTurnsBritishWhollyOrNotAtAll() {
    assertThat(respell("auto", "My neighbor likes the color."))
        .isEqualTo("My neighbour likes the colour.");
    for (String doubtful : new String[] {"the program", "a check", "the \"gray\" one"}) {
      String text = "My neighbor sent " + doubtful + " in color.";
      assertThat(respell("auto", text)).isEqualTo(text);
    }
    assertThat(respell("auto", "My neighbor sent the program in color, with a cheque."))
        .isEqualTo("My neighbor sent the program in color, with a check.");
  }

  @Test
  void aBritishWritersTextTurnsAmericanWhateverItHolds() {
    Author british = Author.of(Document.of("My neighbour likes the colour."));
    assertThat(run("auto", british, "The color of my neighbor's cheque.").text())
        .isEqualTo("The color of my neighbor's check.");
  }

  @Test
  void aWordThatCannotFollowIsCounted() {
    assertThat(run("american", Author.UNKNOWN, "A \"grey\" colour.").warnings())
        .singleElement()
        .asString()
        .endsWith(": 1");
  }
}
