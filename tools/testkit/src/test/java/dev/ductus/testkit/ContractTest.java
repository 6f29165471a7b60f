package dev.ductus.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.EncoderProvider;
import dev.ductus.spi.Provider;
import dev.ductus.spi.TransformerProvider;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  private record ProvidedEncoder(Encoder encoder) implements EncoderProvider {
    @Override
    public Descriptor describe() {
      return Descriptor.of("x", "Measures a text.");
    }

    @Override
    public Encoder create(Options options, Context context) {
      return encoder;
    }
  }

  /** Blanks "know" wherever its filter lets it. */
  private record Blanking(boolean redacts, BiPredicate<Document, Edit> filter)
      implements Transformer {
    @Override
    public Proposal propose(Document text) {
      Stream<Edit> redactions =
          Pattern.compile("know")
              .matcher(text.text())
              .results()
              .map(word -> new Span(word.start(), word.end()))
              .map(span -> Edit.redaction(span, "[WORD]", new Reason("x", "x")))
              .filter(edit -> filter.test(text, edit));
      return Proposal.of(Stream.concat(replacing(0, "So: ").edits().stream(), redactions).toList());
    }
  }

  private static List<String> failures(Transformer transformer) {
    return failures(Kind.TRANSFORMER, new Provided(transformer));
  }

  private static List<String> failuresOfEncoder(Encoder encoder) {
    return failures(Kind.ENCODER, new ProvidedEncoder(encoder));
  }

  private static List<String> failures(Kind kind, Provider<?> provider) {
    try (Toolkit kit =
        Toolkit.load(Settings.defaults(), ClassLoader.getPlatformClassLoader(), provider)) {
      return Contract.of(kit, kind, "x")
          .tests()
          .filter(test -> catchThrowable(test.getExecutable()::execute) != null)
          .map(DynamicTest::getDisplayName)
          .map(name -> name.substring((kind + " x ").length()))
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
  void aRedactionMayCrossALockButNotAProtectedPhrase() {
    assertThat(failures(new Blanking(true, Document::allows))).isEmpty();
    assertThat(failures(new Blanking(true, (text, edit) -> true)))
        .containsExactly("leaves protected phrases alone");
  }

  @Test
  void aRedactionThatIsNotDeclared() {
    assertThat(failures(new Blanking(false, Document::allows)))
        .contains("repeats itself from one seed");
  }

  private static Embedding length(Document text) {
    return Embedding.of(new float[] {1, text.text().length()}, text.text().length());
  }

  @Test
  void aSoundEncoderPasses() {
    assertThat(failuresOfEncoder(ContractTest::length)).isEmpty();
  }

  @Test
  void anEncoderThatIgnoresItsText() {
    assertThat(failuresOfEncoder(text -> Embedding.of(new float[] {1}, text.text().length())))
        .containsExactly("gives vectors that can be compared");
  }

  @Test
  void anEncoderThatPoolsOnlyItsFirstText() {
    Encoder encoder =
        new Encoder() {
          @Override
          public Embedding encode(Document text) {
            return length(text);
          }

          @Override
          public Embedding encodePooled(List<Document> texts) {
            return length(texts.get(0));
          }
        };
    assertThat(failuresOfEncoder(encoder)).containsExactly("pools texts in any order");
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
