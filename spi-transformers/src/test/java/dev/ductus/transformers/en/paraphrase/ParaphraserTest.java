package dev.ductus.transformers.en.paraphrase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Pipeline;
import dev.ductus.Progress;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.tokens.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model and the guard are stand-ins, so these show what the transformer makes of a draft. */
class ParaphraserTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Metric TRUSTING = (before, after) -> Score.of(1);
  private static final String SOURCE = "The manager began the work before the big storm.";
  private static final String DRAFT = "The manager started the work before the large storm.";

  private final List<LanguageModel.Prompt> asked = new ArrayList<>();

  private Transformer writing(String draft, Metric guard, double confidence) {
    LanguageModel model =
        new LanguageModel() {
          @Override
          public List<List<Reply>> generate(List<Prompt> prompts, Progress progress) {
            asked.addAll(prompts);
            return prompts.stream().map(prompt -> List.of(new Reply(draft, true, 1))).toList();
          }

          @Override
          public List<float[]> score(List<List<Message>> chats) {
            throw new UnsupportedOperationException();
          }
        };
    ChatDrafter drafter = new ChatDrafter(model, text -> List.of(Message.user(text)));
    return new Paraphraser(
        KIT,
        new Paraphraser.Plan(() -> drafter, () -> guard, List.of(1), confidence),
        Author.UNKNOWN);
  }

  private static String run(Transformer transformer, Document document) {
    return Pipeline.of(transformer).apply(document).text();
  }

  @Test
  void keepsTheSoundPartOfADraftThatDrifts() {
    Metric guard = (before, after) -> Score.of(after.text().contains("large") ? 0.1 : 1);
    assertThat(run(writing(DRAFT, guard, 0.66), Document.of("Look.\n\n" + SOURCE)))
        .isEqualTo("Look.\n\nThe manager started the work before the big storm.");
  }

  @Test
  void changesThatPassAloneMustPassTogether() {
    Metric guard = (before, after) -> Score.of(after.text().equals(DRAFT) ? 0.1 : 1);
    assertThat(run(writing(DRAFT, guard, 0.66), Document.of(SOURCE))).isNotIn(SOURCE, DRAFT);
  }

  @Test
  void anAbstentionIsAVetoAndAProtectedPhraseStays() {
    Metric unsure = (before, after) -> Score.abstain("It cannot tell");
    assertThat(run(writing(DRAFT, unsure, 0.66), Document.of(SOURCE))).isEqualTo(SOURCE);
    assertThat(run(writing(DRAFT, TRUSTING, 0.66), Document.of(SOURCE).protect("began")))
        .isEqualTo("The manager began the work before the large storm.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "We sent the 12 boxes to the depot. => We sent the 13 boxes to the depot.",
        "We sent all the boxes to Marlow today. => We sent all the boxes to Harlow today.",
        "We sent all the boxes to the depot. => We sent all the boxes to Marlow.",
        "We sent all the boxes to [NAME] today. => We sent all the boxes to him today.",
        "The guard did not see the van leave. => The guard did see the van leave.",
        "The guard may have seen the van leave. => The guard must have seen the van leave.",
        "He signed the order for the new pumps. => She signed the order for the new pumps.",
        "The figures in the report are wrong. => The figures in the report is wrong.",
        "The clerk signed the order that day. => The clerk signed the forged order that day.",
        "She called it \"a big mess\" that day. => She called it \"a large mess\" that day.",
        "The clerk signed the order that day. => The clerk signed the <b>order</b> that day.",
        "They live in a poor part of town. => They live in a impoverished part of town.",
        "The case about the fence is closed. => The case about the fence, is closed.",
        "Tell me a joke about the weather. => Sure! Why did the cloud stay home?",
      })
  void noGuardIsNeededToStopAChangeOfFactOrGrammar(String source, String draft) {
    assertThat(run(writing(draft, TRUSTING, 0.5), Document.of(source))).isEqualTo(source);
  }

  @Test
  void aWordThatNoDictionaryBacksTakesALowerConfidence() {
    Document source = Document.of("Both of the fields have good drainage.");
    String draft = "Both of the fields have superb drainage.";
    assertThat(run(writing(draft, TRUSTING, 0.66), source)).isEqualTo(source.text());
    assertThat(run(writing(draft, TRUSTING, 0.5), source)).isEqualTo(draft);
  }

  @Test
  void steersAgainstTheWritersHabitsMoreThanAgainstCopying() {
    Author author = Author.of(Document.of("We began at once, whilst it rained. ".repeat(40)));
    writing(DRAFT, TRUSTING, 0.66).fit(author).propose(Document.of(SOURCE));
    Map<String, Double> bias = asked.get(0).drafts().get(0).bias();
    assertThat(bias.get(" storm")).isNegative().isGreaterThan(bias.get(" began"));
    assertThat(bias.get(" whilst")).isNegative();
    assertThat(bias.get("Furthermore")).isLessThan(-50);
    assertThat(bias).doesNotContainKey(" started");
  }

  @Test
  void draftsASentenceOnceAndOnlyIfItMayChange() {
    Transformer paraphraser = writing(DRAFT, TRUSTING, 0.66);
    String locked = "Nobody may touch any of these words.";
    Document document = Document.of(SOURCE + " " + locked + " " + SOURCE).protect(locked);
    assertThat(run(paraphraser, document)).isEqualTo(DRAFT + " " + locked + " " + DRAFT);
    assertThat(paraphraser.alternatives(document)).hasSize(4);
    assertThat(asked).hasSize(1);
  }
}
