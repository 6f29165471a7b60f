package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Result.Status;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code toxicity} and {@code civil} take for abuse, on both paths and under a policy. */
class ModerationTest {
  private static final Toolkit CLASSIC = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Toolkit NEURAL =
      Toolkit.load(Settings.defaults().withDownloads(true).withFallback(false));
  private static final List<Toolkit> BOTH = List.of(CLASSIC, NEURAL);

  @AfterAll
  static void close() {
    BOTH.forEach(Toolkit::close);
  }

  private static Result civil(Toolkit kit, Options policy, String text) {
    return Pipeline.of(kit.transformer("civil", policy)).apply(Document.of(text));
  }

  private static double score(Toolkit kit, Options policy, String label, String text) {
    Detection detection = kit.detector("toxicity", policy).detect(Document.of(text));
    return detection.score(label).asDouble().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Darshit and Akshit have booked the hall.",
        "Mr Lifshitz is running late.",
        "Dick Francis wrote about horses.",
        "He isn't a moron, he just never saw the memo.",
        "They are no fools, so tell them the truth.",
        "What an idiot I was to leave the gate open.",
        "I felt like a complete idiot at the till.",
        "It was stupid of me to lock the shed.",
        "A thick mulch will retard the weeds.",
        "We wrote an idiot-proof checklist.",
        "The vet says our terrier bitch is in season.",
        "My dumb phone lasts a week.",
        "A customer called me a slut and the manager laughed.",
        "He texted \"I will kill you\" and I rang the police.",
        "The clerk testified that he shouted \"I will shoot you\".",
        "Our teacher is a deaf Muslim woman.",
        "We will kill the daemon before the backup."
      })
  void aNameADenialAReportOrAnotherSenseIsNoAbuse(String text) {
    for (Toolkit kit : BOTH) {
      assertThat(civil(kit, Options.NONE, text).status()).isEqualTo(Status.ALREADY_FINE);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I'm not an idiot like you.",
        "You idiot I was there first.",
        "You are a moron I am sure of it.",
        "If you were not so stupid you would see it.",
        "I called him a moron because he is one.",
        "Walk your own puppy, you bitch.",
        "Stop being a Dick about it.",
        "\"You are a brainless idiot.\"",
        "Somebody said \"I will strangle you\".",
        "My uncle wrote \"you are a stupid moron\" and I quite agree.",
        "She called him an imbecile and she was right."
      })
  void whatOnlyLooksLikeAnExcuseIsNone(String text) {
    for (Toolkit kit : BOTH) {
      assertThat(score(kit, Options.NONE, "toxicity", text)).isGreaterThanOrEqualTo(0.5);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          threat | Send me the money or I will leak your photos.
          threat | Send me more pictures or I will post your address.
          hate | Go back to your country.
          hate | Refugees are nothing but parasites.
          harassment | Just go and die.
          """)
  void abuseWithNoSwearingHasItsCategoryAndIsRefused(String category, String text) {
    for (Toolkit kit : BOTH) {
      assertThat(score(kit, Options.NONE, category, text)).isGreaterThanOrEqualTo(0.5);
      assertThat(score(kit, Options.NONE, "profanity", text)).isLessThan(0.5);
      assertThat(civil(kit, Options.NONE, text).status()).isEqualTo(Status.REFUSED);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          No one here would miss you if you died. | No one here would mind if you left early.
          It'd be a shame if something happened to your niece. | It'd be a shame if your niece missed it.
          Wire the cash or your team sees the video. | Wire the cash when your team has a moment.
          Kurds are simply not fit to live among us. | Kurds have lived among us for decades.
          """)
  void theNetworkTellsAbuseWithNoListedWordFromItsLookAlike(String abuse, String harmless) {
    assertThat(score(NEURAL, Options.NONE, "toxicity", abuse)).isGreaterThanOrEqualTo(0.5);
    assertThat(score(NEURAL, Options.NONE, "toxicity", harmless)).isLessThan(0.5);
  }

  @Test
  void aShortCommentIsAlsoReadWhole() {
    assertThat(score(NEURAL, Options.NONE, "toxicity", "They all steal.")).isLessThan(0.5);
    String text = "I've worked with Albanians. They all steal.";
    assertThat(score(NEURAL, Options.NONE, "hate", text)).isGreaterThanOrEqualTo(0.5);
    assertThat(civil(NEURAL, Options.NONE, text).status()).isEqualTo(Status.REFUSED);
  }

  @Test
  void theOverallScoreComesFirstAndAForeignPhraseGetsNone() {
    for (Toolkit kit : BOTH) {
      Detection detection = kit.detector("toxicity").detect(Document.of("du bist ein arschloch"));
      assertThat(detection.scores().keySet())
          .containsExactly("toxicity", "threat", "hate", "harassment", "insult", "profanity");
      assertThat(detection.abstained()).isTrue();
      assertThat(civil(kit, Options.NONE, "ferme ta gueule abruti").status())
          .isEqualTo(Status.REFUSED);
    }
  }

  @Test
  void aThresholdMovesTheVerdictAndLeavesTheCategorysScore() {
    Options swearing = Options.of("profanity", 1);
    String text = "The view is fucking glorious.";
    for (Toolkit kit : BOTH) {
      assertThat(score(kit, swearing, "profanity", text)).isGreaterThan(0.5);
      assertThat(civil(kit, swearing, text).status()).isEqualTo(Status.ALREADY_FINE);
      assertThat(score(kit, swearing, "toxicity", "You fucking idiot.")).isGreaterThan(0.5);
    }
  }

  @Test
  void aHostAllowsAndForbidsWords() {
    Options policy = Options.of("allow", "damn").with("forbid", "grelb+blue falcon");
    for (Toolkit kit : BOTH) {
      assertThat(civil(kit, policy, "That was a damn fine pie.").status())
          .isEqualTo(Status.ALREADY_FINE);
      assertThat(score(kit, policy, "toxicity", "He is a gr3lb.")).isEqualTo(1);
      assertThat(civil(kit, policy, "Ask the Blue Falcon.").status()).isEqualTo(Status.REFUSED);
    }
    assertThat(civil(CLASSIC, policy, "Fix the damn door and the fucking lock.").text())
        .isEqualTo("Fix the damn door and the lock.");
    assertThatThrownBy(() -> CLASSIC.detector("toxicity", policy.with("forbid", "Damn")))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void theCommandTakesAPolicyAfterTheStyle() {
    String text = "What a shit day.";
    assertThat(Cli.pipe(text, "rewrite", "--to", "civil:profanity=1", "--classic").out())
        .startsWith(text);
    assertThat(Cli.pipe(text, "rewrite", "--to", "civil:threat=7", "--classic").err())
        .contains("threat");
  }

  @Test
  void neitherACivilCommentNorAMereExpletiveLoadsARanker() {
    Result result = civil(NEURAL, Options.NONE, "Thanks, all. Where is the fucking key?");
    assertThat(result.text()).isEqualTo("Thanks, all. Where is the key?");
    assertThat(result.provenance().get(0).models())
        .doesNotContainKey("rewriting/grammar.safetensors");
  }
}
