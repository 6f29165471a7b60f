package dev.ductus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Result.Status;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PipelineTest {
  private static final Metric GROWTH =
      (before, after) -> Score.of(after.text().length() - before.text().length());

  private static Transformer replacing(String word, String by) {
    Reason reason = new Reason("test", "A test");
    return document ->
        Proposal.of(
                Pattern.compile(word)
                    .matcher(document.text())
                    .results()
                    .map(match -> Edit.of(new Span(match.start(), match.end()), by, reason))
                    .toList())
            .withScore("quality", Score.of(1));
  }

  @Test
  void eachStepSeesTheLastOnesText() {
    Result result =
        Pipeline.of(replacing("cat", "dog"), replacing("dog", "fox")).apply(Document.of("A cat."));
    assertThat(result.text()).isEqualTo("A fox.");
    assertThat(result.status()).isEqualTo(Status.CHANGED);
    assertThat(result.output().changes())
        .singleElement()
        .extracting(Change::source)
        .isEqualTo(new Span(2, 5));
  }

  @Test
  void noEditIsAlreadyFine() {
    assertThat(Pipeline.of(replacing("cat", "dog")).apply(Document.of("")).status())
        .isEqualTo(Status.ALREADY_FINE);
  }

  @Test
  void guardsCompareWithTheInputSoThatDriftCannotAddUp() {
    Result result =
        Pipeline.of(replacing("cat", "cats"), replacing("ran", "runs"))
            .guardedBy(Guard.atMost(GROWTH, 1))
            .apply(Document.of("The cat ran. He ran."));
    assertThat(result.text()).isEqualTo("The cats ran. He runs.");
    assertThat(result.status()).isEqualTo(Status.PARTIAL);
    assertThat(result.untreated()).containsExactly(new Span(8, 11));
    assertThat(result.scores().get("quality")).isInstanceOf(Score.Abstention.class);
  }

  @Test
  void anAbstentionIsAVeto() {
    Result result =
        Pipeline.of(replacing("cat", "dog"))
            .guardedBy(Guard.atLeast((before, after) -> Score.abstain("unsure"), 0))
            .apply(Document.of("A cat."));
    assertThat(result.text()).isEqualTo("A cat.");
    assertThat(result.decisions().get(0).veto().orElseThrow()).contains("unsure");
  }

  @Test
  void aCarelessTransformerCannotBreakALock() {
    Result result =
        Pipeline.of(replacing("cat", "dog"))
            .apply(Document.of("top cat, a cat").protect("top cat"));
    assertThat(result.text()).isEqualTo("top cat, a dog");
  }

  @Test
  void aRefusalUndoesEarlierStepsForThatDocumentOnly() {
    Transformer fussy =
        d -> d.text().contains("!") ? Proposal.refuse("too loud") : Proposal.of(List.of());
    List<Result> results =
        Pipeline.of(replacing("cat", "dog"), fussy)
            .applyAll(List.of(Document.of("cat!"), Document.of("cat")));
    assertThat(results).extracting(Result::text).containsExactly("cat!", "dog");
    assertThat(results.get(0).refusal()).contains("too loud");
  }

  private static final Transformer BLANK_NUMBERS =
      new Transformer() {
        @Override
        public Proposal propose(Document document) {
          Reason reason = new Reason("test", "A test");
          return Proposal.of(
              Pattern.compile("\\d+")
                  .matcher(document.text())
                  .results()
                  .map(m -> Edit.redaction(new Span(m.start(), m.end()), "[NUMBER]", reason))
                  .toList());
        }

        @Override
        public boolean redacts() {
          return true;
        }
      };

  @Test
  void aRefusalUndoesNoRedactionInEitherOrder() {
    Transformer refusing = d -> Proposal.refuse("no");
    Transformer dog = replacing("cat", "big dog");
    for (Pipeline pipeline :
        List.of(
            Pipeline.of(dog, BLANK_NUMBERS, refusing),
            Pipeline.of(dog, refusing, BLANK_NUMBERS, dog))) {
      Result result = pipeline.apply(Document.of("cat 12"));
      assertThat(result.text()).isEqualTo("cat [NUMBER]");
      assertThat(result.status()).isEqualTo(Status.REFUSED);
    }
  }

  @Test
  void aRedactionOutranksLocksAndGuardsButNotAProtectedPhrase() {
    Document document = Document.of("a cat, 12, 34").lock(List.of(new Span(7, 9))).protect("34");
    Result result =
        Pipeline.of(replacing("cat", "c"), BLANK_NUMBERS)
            .guardedBy(Guard.atMost(GROWTH, 0))
            .apply(document);
    assertThat(result.text()).isEqualTo("a c, [NUMBER], 34");
  }

  @Test
  void onlyTheFailureOfAStepThatProtectsIsAHazard() {
    Transformer calming =
        new Transformer() {
          @Override
          public Proposal propose(Document document) {
            return replacing("rat", "person").propose(document);
          }

          @Override
          public Optional<String> hazard() {
            return Optional.of("rude");
          }
        };
    Transformer lazy = d -> Proposal.of(List.of()).withUntreated(List.of(new Span(0, 1)));
    Transformer refusing = d -> Proposal.refuse("no");
    Document text = Document.of("A rat.");
    assertThat(Pipeline.of(calming, lazy).apply(text).hazard()).isEmpty();
    assertThat(Pipeline.of(lazy, refusing).apply(text).hazard()).isEmpty();
    assertThat(Pipeline.of(calming, refusing).apply(text).hazard()).contains("it was refused: no");
    assertThat(Pipeline.of(calming).guardedBy(Guard.atMost(GROWTH, 0)).apply(text).hazard())
        .contains("rude");
  }

  @Test
  void aReviewerHasTheLastWord() {
    Result result =
        Pipeline.of(replacing("cat", "dog"))
            .reviewedBy((document, edit) -> edit.extent().start() > 0)
            .apply(Document.of("cat cat"));
    assertThat(result.text()).isEqualTo("cat dog");
    assertThat(result.status()).isEqualTo(Status.CHANGED);
    assertThat(result.scores().get("quality")).isInstanceOf(Score.Abstention.class);
  }
}
