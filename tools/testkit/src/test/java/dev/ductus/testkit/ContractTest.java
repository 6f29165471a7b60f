package dev.ductus.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Each kind of careless operator fails the test that is meant for it. */
class ContractTest {
  private record Provided(Transformer transformer) implements TransformerProvider {
    @Override
    public Descriptor describe() {
      return Descriptor.of("x", "Adds a word.").withExample(Options.NONE, "Go.", "So: Go.");
    }

    @Override
    public Transformer create(Options options, Context context) {
      return transformer;
    }
  }

  private static Proposal replacing(int end, String text) {
    return Proposal.of(List.of(Edit.of(new Span(0, end), text, new Reason("x", "x"))));
  }

  private static List<String> failures(Transformer transformer) {
    try (Toolkit kit =
        Toolkit.load(
            Settings.defaults(), ClassLoader.getPlatformClassLoader(), new Provided(transformer))) {
      return Contract.of(kit, Kind.TRANSFORMER, "x")
          .tests()
          .filter(test -> catchThrowable(test.getExecutable()::execute) != null)
          .map(DynamicTest::getDisplayName)
          .map(name -> name.substring("transformer x ".length()))
          .toList();
    }
  }

  @Test
  void aSoundOperatorPasses() {
    assertThat(failures(text -> replacing(0, "So: "))).isEmpty();
  }

  @Test
  void aWrongExample() {
    assertThat(failures(text -> replacing(0, "Oh: "))).containsExactly("does as its examples say");
  }

  @Test
  void anEditThatIgnoresLocksAndSurrogates() {
    assertThat(failures(text -> replacing(Math.min(1, text.text().length()), "So: G")))
        .contains("leaves locked spans alone", "answers any text within its bounds");
  }

  @Test
  void stateBetweenCalls() {
    AtomicInteger calls = new AtomicInteger();
    assertThat(failures(text -> replacing(0, "" + calls.incrementAndGet())))
        .contains("repeats itself from one seed");
  }

  @Test
  void stateOfAThread() {
    Thread first = Thread.currentThread();
    assertThat(failures(text -> replacing(0, Thread.currentThread().equals(first) ? "So: " : "")))
        .containsExactly("answers in eight threads as in one");
  }

  @Test
  void aBatchThatAnswersOtherwise() {
    Transformer transformer =
        new Transformer() {
          @Override
          public Proposal propose(Document text) {
            return replacing(0, "So: ");
          }

          @Override
          public List<Proposal> proposeAll(List<Document> texts) {
            return texts.stream().map(text -> replacing(0, "So: ".repeat(texts.size()))).toList();
          }
        };
    assertThat(failures(transformer)).containsExactly("answers in a batch as alone");
  }

  @Test
  void anOperatorThatWasNotDiscovered() {
    try (Toolkit kit = Toolkit.load()) {
      assertThatThrownBy(() -> Contract.of(kit, Kind.METRIC, "x"))
          .hasMessageContaining("META-INF/services");
    }
  }
}
