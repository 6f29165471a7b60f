package dev.ductus.language.en;

import com.google.common.base.Suppliers;
import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.language.PlainView;
import dev.ductus.language.WordSplitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Analyses a plain view of the text, and maps every span back. Each stage loads on first use. */
final class EnglishAnalyzer implements Analyzer {
  private final Supplier<SentenceSplitter> splitter = Suppliers.memoize(SentenceSplitter::new);
  private final Supplier<Tagger> tagger;
  private final Supplier<Lemmatizer> lemmatizer;
  private final Supplier<LanguageCheck> check;
  private final Function<String, List<Sentence>> sentences = this::analyze;
  private final Function<String, List<Span>> spans = this::split;
  private final Function<String, Boolean> english = this::mayBeEnglish;

  EnglishAnalyzer(WordNet wordNet, Morphology morphology, LanguageIdentifier identifier) {
    tagger = Suppliers.memoize(() -> new Tagger(wordNet, morphology));
    lemmatizer = Suppliers.memoize(() -> new Lemmatizer(wordNet, morphology));
    check = Suppliers.memoize(() -> new LanguageCheck(morphology::knows, identifier));
  }

  @Override
  public List<Sentence> sentences(Document document) {
    return document.view(sentences);
  }

  @Override
  public List<Span> sentenceSpans(Document document) {
    return document.view(spans);
  }

  @Override
  public boolean understands(Document document) {
    return document.language().map(declared -> declared.getLanguage().equals("en")).orElse(true)
        && document.view(english);
  }

  @Override
  public void preload() {
    sentences(Document.of("The models load."));
  }

  private boolean mayBeEnglish(String text) {
    return check.get().mayBeEnglish(text);
  }

  private List<Span> split(String text) {
    PlainView view = new PlainView(text);
    return splitter.get().split(view.text()).stream()
        .map(span -> view.toSource(span.start(), span.end()))
        .toList();
  }

  /** Works sentence by sentence, and keeps one copy of each word, so that a long text fits. */
  private List<Sentence> analyze(String text) {
    PlainView view = new PlainView(text);
    String plain = view.text();
    Tagger.Run tagging = tagger.get().new Run();
    Map<String, String> known = new HashMap<>();
    List<Sentence> result = new ArrayList<>();
    WordSplitter.split(
        plain,
        splitter.get().split(plain),
        Abbreviations::takesStop,
        (bounds, whole) -> {
          List<Span> pieces = CliticSplitter.apart(plain, whole);
          List<String> words =
              pieces.stream().map(span -> known.computeIfAbsent(span.of(plain), w -> w)).toList();
          List<Tagger.Tag> tags = tagging.tag(words);
          List<Token> tokens = new ArrayList<>();
          for (int i = 0; i < words.size(); i++) {
            Span span = view.toSource(pieces.get(i).start(), pieces.get(i).end());
            Tagger.Tag tag = tags.get(i);
            String lemma = lemmatizer.get().lemma(words.get(i), tag);
            tokens.add(new Token(span, words.get(i), lemma, tag.pos(), tag.form()));
          }
          result.add(new Sentence(view.toSource(bounds.start(), bounds.end()), tokens));
        });
    return List.copyOf(result);
  }
}
