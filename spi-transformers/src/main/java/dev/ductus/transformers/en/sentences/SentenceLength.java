package dev.ductus.transformers.en.sentences;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.ArrayList;
import java.util.List;

/** Goes one way or, in its alternatives, both. */
final class SentenceLength extends EnglishTransformer {
  enum Direction {
    AUTO,
    SPLIT,
    JOIN
  }

  private final Direction direction;
  private final Author author;

  SentenceLength(Context context, Direction direction, Author author) {
    super(context);
    this.direction = direction;
    this.author = author;
  }

  @Override
  public Transformer fit(Author writer) {
    return new SentenceLength(context, direction, writer);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    if (direction != Direction.JOIN) {
      edits.addAll(ClauseBoundaries.splits(sentences.get(index)));
    }
    if (direction != Direction.SPLIT && index > 0) {
      edits.addAll(ClauseBoundaries.joins(sentences.get(index - 1), sentences.get(index)));
    }
  }

  @Override
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    Reason wanted = splits(document) ? ClauseBoundaries.SPLIT : ClauseBoundaries.JOIN;
    List<Edit> edits =
        Edit.compatible(alternatives.stream().filter(e -> e.reason().equals(wanted)).toList());
    return wanted.equals(ClauseBoundaries.SPLIT) ? edits : inPairs(document, edits);
  }

  private boolean splits(Document document) {
    if (direction != Direction.AUTO) {
      return direction == Direction.SPLIT;
    }
    double length =
        Fingerprint.of(author, context.analyzer())
            .sentenceLength()
            .orElseGet(
                () -> Fingerprint.of(document, context.analyzer()).sentenceLength().orElse(0));
    return length > Background.of(context).everyone().sentenceLength();
  }

  /** Joins each sentence at most once, so that a paragraph does not become one chain of "and". */
  private List<Edit> inPairs(Document document, List<Edit> joins) {
    List<Span> sentences = context.analyzer().sentenceSpans(document);
    List<Edit> chosen = new ArrayList<>();
    int sentence = 0;
    int free = 0;
    for (Edit join : joins) {
      while (sentences.get(sentence).end() <= join.extent().start()) {
        sentence++;
      }
      if (sentence >= free) {
        chosen.add(join);
        free = sentence + 2;
      }
    }
    return chosen;
  }
}
