package dev.ductus.metrics.en.meaning;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.language.Words;
import dev.ductus.language.en.Commitments;
import dev.ductus.metrics.en.meaning.DriftTagger.Pair;
import dev.ductus.metrics.en.meaning.DriftTagger.Tags;
import dev.ductus.metrics.en.meaning.LemmaAlignment.Side;
import dev.ductus.models.BatchMetric;
import dev.ductus.models.tokens.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs up the sentences of two texts, and has the {@link DriftTagger} judge each pair. */
record FidelityMetric(Analyzer analyzer, Supplier<DriftTagger> loader) implements BatchMetric {
  private static final double PASS = 0.5;

  /** The tagger learnt single sentences, so only very short ones are read together. */
  private static final int WHOLE = 40;

  /** The most that a pair scores if a figure differs. The tagger can overlook a digit. */
  private static final double FIGURE_CHANGED = 0.02;

  /** A word is shown if its log odds are within this of the worst word's. */
  private static final double NEAR_WORST = 1.5;

  /** One side of a pair of passages. */
  private record Passage(Document document, Side side) {
    /** Returns the text, with its white space made plain and every offset kept. */
    String text() {
      return side.size() == 0 ? "" : side.span().of(document.text()).replaceAll("\\s", " ");
    }

    List<Span> whole() {
      return side.size() == 0 ? List.of() : List.of(side.span());
    }

    /** Returns the figures that another passage lacks, whether in digits or in words. */
    List<Span> figuresNotIn(Passage other) {
      var theirs = Commitments.of(other.text()).numbers();
      return side.tokens().stream()
          .filter(token -> token.text().matches("\\d[\\d.,:]*"))
          .filter(token -> !theirs.containsAll(Commitments.of(token.text()).numbers()))
          .filter(token -> other.side.tokens().stream().noneMatch(t -> isSameFigure(t, token)))
          .map(Token::span)
          .toList();
    }

    private static boolean isSameFigure(Token first, Token second) {
      return first
          .text()
          .replaceAll(",|(?<=\\d)\\p{L}+", "")
          .equals(second.text().replace(",", ""));
    }

    /** Returns the words that hold a piece with at least these log odds. */
    List<Span> tagged(Tokens pieces, double[] logits, double least) {
      List<Span> places =
          IntStream.range(0, logits.length)
              .filter(piece -> logits[piece] >= least)
              .mapToObj(piece -> pieces.span(piece).shift(side.span().start()))
              .toList();
      return side.tokens().stream()
          .map(Token::span)
          .filter(word -> places.stream().anyMatch(word::overlaps))
          .toList();
    }
  }

  /** Two matching passages. Their pieces are absent unless the tagger has to read them. */
  private record Match(Passage source, Passage rewrite, Optional<Pair> pieces) {}

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    return explainAll(before, after).stream().map(Explanation::score).toList();
  }

  @Override
  public List<Explanation> explainAll(List<Document> before, List<Document> after) {
    DriftTagger tagger = loader.get();
    List<List<Match>> texts =
        IntStream.range(0, before.size())
            .mapToObj(i -> match(tagger, before.get(i), after.get(i)))
            .toList();
    List<Optional<String>> objections =
        IntStream.range(0, before.size())
            .mapToObj(i -> objection(tagger, before.get(i), after.get(i), texts.get(i)))
            .toList();
    Iterator<Tags> tags =
        tagger
            .tag(
                IntStream.range(0, texts.size())
                    .filter(i -> objections.get(i).isEmpty())
                    .boxed()
                    .flatMap(i -> texts.get(i).stream())
                    .flatMap(match -> match.pieces().stream())
                    .toList())
            .iterator();
    List<Explanation> answers = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      List<Match> matches = texts.get(i);
      answers.add(
          objections
              .get(i)
              .map(reason -> Explanation.of(Score.abstain(reason)))
              .orElseGet(() -> worst(matches.stream().map(m -> judge(tagger, m, tags)).toList())));
    }
    return answers;
  }

  /** Returns the passages that differ. */
  private List<Match> match(DriftTagger tagger, Document before, Document after) {
    List<Match> matches = new ArrayList<>();
    for (LemmaAlignment pair : LemmaAlignment.passages(analyzer, before, after, WHOLE)) {
      if (!pair.isIdentity()) {
        Passage source = new Passage(before, pair.source);
        Passage rewrite = new Passage(after, pair.rewrite);
        Pair pieces = Pair.of(tagger.model().tokenizer(), source.text(), rewrite.text());
        boolean twoSided = pieces.source().size() > 0 && pieces.rewrite().size() > 0;
        matches.add(new Match(source, rewrite, Optional.of(pieces).filter(unused -> twoSided)));
      }
    }
    return matches;
  }

  private Optional<String> objection(
      DriftTagger tagger, Document before, Document after, List<Match> matches) {
    if (Words.spans(before.text()).isEmpty() || Words.spans(after.text()).isEmpty()) {
      return Optional.of("One of the texts has no words");
    } else if (!analyzer.understands(before)) {
      return Optional.of("The text does not look like English");
    }
    return matches.stream().flatMap(m -> m.pieces().stream()).allMatch(p -> p.fits(tagger.model()))
        ? Optional.empty()
        : Optional.of("A sentence is too long for the model to read beside its rewrite");
  }

  private static Explanation judge(DriftTagger tagger, Match match, Iterator<Tags> remaining) {
    Passage source = match.source();
    Passage rewrite = match.rewrite();
    if (match.pieces().isEmpty()) {
      return new Explanation(Score.of(0), source.whole(), rewrite.whole());
    }
    Tags tags = remaining.next();
    double fidelity = tagger.fidelity(tags);
    double worst =
        Stream.of(tags.source(), tags.rewrite()).flatMapToDouble(Arrays::stream).max().orElse(0);
    double least = fidelity >= PASS ? Double.POSITIVE_INFINITY : Math.min(0, worst - NEAR_WORST);
    List<Span> lost = source.figuresNotIn(rewrite);
    List<Span> gained = rewrite.figuresNotIn(source);
    return new Explanation(
        Score.of(
            lost.isEmpty() && gained.isEmpty() ? fidelity : Math.min(fidelity, FIGURE_CHANGED)),
        union(lost, source.tagged(match.pieces().get().source(), tags.source(), least)),
        union(gained, rewrite.tagged(match.pieces().get().rewrite(), tags.rewrite(), least)));
  }

  private static List<Span> union(List<Span> first, List<Span> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().sorted().toList();
  }

  private static Explanation worst(List<Explanation> passages) {
    return new Explanation(
        Score.of(
            passages.stream().mapToDouble(p -> p.score().asDouble().orElse(0)).min().orElse(1)),
        passages.stream().flatMap(p -> p.lost().stream()).toList(),
        passages.stream().flatMap(p -> p.doubtful().stream()).toList());
  }
}
