package dev.ductus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.spi.AnalyzerProvider;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import dev.ductus.spi.EncoderProvider;
import dev.ductus.spi.MetricProvider;
import dev.ductus.spi.Provider;
import dev.ductus.spi.TransformerProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LanguageTest {
  private static final Locale TOKI_PONA = Locale.forLanguageTag("tok");
  private static final Document TOKI = Document.of("mi moku; sina lape").withLanguage(TOKI_PONA);
  private static final Reason REASON = new Reason("test", "A test");
  private static final Transformer CAPITALISE =
      document -> Proposal.of(List.of(Edit.of(new Span(0, 1), "M", REASON)));

  /** Ends a sentence at each semicolon, and knows its language by one word. */
  private record Toy(String id) implements AnalyzerProvider, Analyzer {
    @Override
    public Descriptor describe() {
      return Descriptor.of(id, "A toy.").forLanguages(TOKI_PONA);
    }

    @Override
    public Analyzer create(Options options, Context context) {
      return this;
    }

    @Override
    public List<Sentence> sentences(Document document) {
      return Pattern.compile("\\w[^;]*;?")
          .matcher(document.text())
          .results()
          .map(found -> new Sentence(new Span(found.start(), found.end()), List.of()))
          .toList();
    }

    @Override
    public boolean understands(Document document) {
      return document.text().contains("moku");
    }
  }

  private record Editing(Descriptor describe, Transformer made) implements TransformerProvider {
    @Override
    public Transformer create(Options options, Context context) {
      return made;
    }
  }

  private record Detecting(Descriptor describe) implements DetectorProvider {
    @Override
    public Detector create(Options options, Context context) {
      return document -> Detection.of("length", Score.of(document.text().length()));
    }
  }

  private record Measuring(Descriptor describe) implements MetricProvider {
    @Override
    public Metric create(Options options, Context context) {
      return (before, after) -> Score.of(1);
    }
  }

  private record Encoding(Descriptor describe) implements EncoderProvider {
    @Override
    public Encoder create(Options options, Context context) {
      return document -> Embedding.of(new float[] {1}, 1);
    }
  }

  private static Descriptor silent() {
    return Descriptor.of("it", "A test.");
  }

  private static Toolkit load(Provider<?>... providers) {
    return Toolkit.load(Settings.defaults(), ClassLoader.getPlatformClassLoader(), providers);
  }

  private static Proposal propose(Descriptor descriptor, Document document) {
    return load(new Toy("toy"), new Editing(descriptor, CAPITALISE))
        .transformer("it")
        .propose(document);
  }

  @Test
  void anAnalyzerIsFoundByItsLanguage() {
    Toolkit kit = load(new Toy("toy"));
    assertThat(kit.analyzer(Locale.forLanguageTag("tok-CA")).sentenceSpans(TOKI)).hasSize(2);
    assertThatThrownBy(() -> kit.analyzer(Locale.FRENCH))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("French");
    assertThatThrownBy(() -> load(new Toy("one"), new Toy("two")).analyzer(TOKI_PONA))
        .hasMessageContaining("one, two");
  }

  @Test
  void anOperatorThatDeclaresNothingCountsAsEnglish() {
    Document plain = Document.of("merci");
    assertThat(propose(silent(), plain).edits()).hasSize(1);
    assertThat(propose(silent(), plain.withLanguage(Locale.UK)).edits()).hasSize(1);
    assertThat(propose(silent(), plain.withLanguage(Locale.FRENCH)).refusal())
        .contains("'it' does not support French");
    assertThat(propose(silent().forAnyLanguage(), TOKI).edits()).hasSize(1);
  }

  @Test
  void anUndeclaredTextIsJudgedByTheAnalyzersOfTheOperatorsLanguages() {
    Descriptor toki = silent().forLanguages(TOKI_PONA);
    assertThat(propose(toki, Document.of("mi moku")).edits()).hasSize(1);
    assertThat(propose(toki, Document.of("my food")).refusal()).isPresent();
  }

  @Test
  void aRedactorIsAskedInAnyLanguage() {
    Transformer redactor =
        new Transformer() {
          @Override
          public Proposal propose(Document document) {
            return Proposal.of(List.of(Edit.redaction(new Span(0, 2), "[NAME]", REASON)));
          }

          @Override
          public boolean redacts() {
            return true;
          }
        };
    Transformer managed = load(new Editing(silent(), redactor)).transformer("it");
    assertThat(Pipeline.of(managed).apply(TOKI).text()).startsWith("[NAME] moku");
  }

  @Test
  void everyKindDeclinesAloneAndInABatch() {
    Toolkit kit = load(new Detecting(silent()), new Measuring(silent()), new Encoding(silent()));
    List<Document> batch = List.of(Document.of("a"), TOKI, Document.of("abc"));
    Score declined = kit.detector("it").detect(TOKI).score("length");
    assertThat(declined).isInstanceOf(Score.Abstention.class);
    assertThat(kit.detector("it").detectAll(batch))
        .map(detection -> detection.score("length"))
        .containsExactly(Score.of(1), declined, Score.of(3));
    assertThat(kit.metric("it").scoreAll(batch, batch))
        .containsExactly(Score.of(1), declined, Score.of(1));
    assertThatThrownBy(() -> kit.encoder("it").encodeAll(batch))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void theLanguageOutlivesLocksAndEdits() {
    Document edited = Pipeline.of(CAPITALISE).apply(TOKI.protect("lape")).output();
    assertThat(edited.withoutHistory().language()).contains(TOKI_PONA);
    assertThatThrownBy(() -> TOKI.withLanguage(Locale.ROOT)).isInstanceOf(BadInputException.class);
  }

  @Test
  void guardsSeeTheSentencesOfTheDocumentsLanguageOrTheResultWarns() {
    Toolkit kit = load(new Toy("toy"), new Editing(silent().forLanguages(TOKI_PONA), CAPITALISE));
    List<String> seen = new ArrayList<>();
    Metric spy =
        (before, after) -> {
          seen.add(before.language().orElseThrow() + ": " + before.text());
          return Score.of(1);
        };
    Guard guard = Guard.atLeast(spy, 0);
    Pipeline unmanaged = Pipeline.of(CAPITALISE).guardedBy(guard);
    assertThat(Pipeline.of(kit.transformer("it")).guardedBy(guard).apply(TOKI).warnings())
        .isEmpty();
    assertThat(unmanaged.analyzedBy(kit.analyzer(TOKI_PONA)).apply(TOKI).warnings()).isEmpty();
    assertThat(unmanaged.apply(TOKI).warnings()).singleElement().asString().contains("analyzedBy");
    assertThat(seen).containsExactly("tok: mi moku;", "tok: mi moku;", "tok: mi moku; sina lape");
  }
}
