package dev.ductus.language;

import com.google.common.base.Suppliers;
import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import java.util.ArrayList;
import java.util.List;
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

  EnglishAnalyzer(WordNet wordNet, Morphology morphology) {
    tagger = Suppliers.memoize(() -> new Tagger(wordNet, morphology));
    lemmatizer = Suppliers.memoize(() -> new Lemmatizer(wordNet, morphology));
    check = Suppliers.memoize(() -> new LanguageCheck(morphology::knows));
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
    return document.view(english);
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

  private List<Sentence> analyze(String text) {
    PlainView view = new PlainView(text);
    String plain = view.text();
    List<Span> bounds = splitter.get().split(plain);
    List<List<Span>> pieces =
        WordSplitter.split(plain, bounds).stream().map(p -> withCliticsApart(plain, p)).toList();
    List<List<String>> words =
        pieces.stream().map(p -> p.stream().map(span -> span.of(plain)).toList()).toList();
    List<List<Tagger.Tag>> tags = tagger.get().tag(words);
    List<Sentence> result = new ArrayList<>();
    for (int s = 0; s < bounds.size(); s++) {
      List<Token> tokens = new ArrayList<>();
      for (int i = 0; i < words.get(s).size(); i++) {
        Span span = pieces.get(s).get(i);
        String word = words.get(s).get(i);
        Tagger.Tag tag = tags.get(s).get(i);
        String lemma = lemmatizer.get().lemma(word, tag);
        tokens.add(
            new Token(view.toSource(span.start(), span.end()), word, lemma, tag.pos(), tag.form()));
      }
      result.add(new Sentence(view.toSource(bounds.get(s).start(), bounds.get(s).end()), tokens));
    }
    return List.copyOf(result);
  }

  private static List<Span> withCliticsApart(String text, List<Span> pieces) {
    List<Span> tokens = new ArrayList<>();
    for (Span piece : pieces) {
      int cut = piece.start() + WordSplitter.cliticStart(piece.of(text));
      tokens.add(new Span(piece.start(), cut));
      if (cut < piece.end()) {
        tokens.add(new Span(cut, piece.end()));
      }
    }
    return tokens;
  }
}
