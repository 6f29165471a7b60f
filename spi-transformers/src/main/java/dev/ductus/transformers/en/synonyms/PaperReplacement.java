package dev.ductus.transformers.en.synonyms;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Morphology;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.en.synonyms.Thesaurus.Neighbour;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import dev.ductus.transformers.vectors.WordMoversDistance;
import dev.ductus.transformers.vectors.WordVectors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The paper's Algorithm 1, for one document. Each adjective, adverb and verb is replaced throughout
 * by the unused synonym that the author is less likely to choose and that scores best.
 */
final class PaperReplacement {
  private static final Reason REASON =
      new Reason("mask-paper/word", "Uses a word that the author uses less");

  /** The paper sets no bound, and so can pick a synonym of a sense that nobody uses. */
  private static final double FARTHEST = 0.1;

  private record Word(String lemma, PartOfSpeech pos) {}

  private record Place(TaggedSentence sentence, int index) {}

  private record Choice(String lemma, List<Edit> edits, WordMoversDistance moved, double score) {}

  private final Context context;
  private final Thesaurus thesaurus;
  private final WordVectors vectors;
  private final Fingerprint author;
  private final double lemmas;
  private final double length;
  private final Map<Word, List<Place>> places = new LinkedHashMap<>();
  private WordMoversDistance moved = WordMoversDistance.NONE;

  PaperReplacement(
      Context context, Thesaurus thesaurus, WordVectors vectors, Author author, Document document) {
    this.context = context;
    this.thesaurus = thesaurus;
    this.vectors = vectors;
    this.author = Fingerprint.of(author, context.analyzer());
    this.lemmas = Math.max(1, this.author.total(Trait.LEMMAS));
    this.length = Math.max(1, Fingerprint.of(document, context.analyzer()).total(Trait.LEMMAS));
    for (TaggedSentence sentence : FactLocks.of(context).tag(document)) {
      for (int i = 0; i < sentence.size(); i++) {
        Token token = sentence.token(i);
        if (token.pos() != PartOfSpeech.NOUN && SynonymSlots.isFree(sentence, i, context)) {
          places
              .computeIfAbsent(new Word(token.lemma(), token.pos()), word -> new ArrayList<>())
              .add(new Place(sentence, i));
        }
      }
    }
  }

  List<Edit> replaceWords() {
    Set<String> used = new HashSet<>();
    List<Edit> edits = new ArrayList<>();
    places.forEach(
        (word, uses) -> {
          Cancellation.check();
          thesaurus.neighbours(word.lemma(), word.pos()).stream()
              .filter(near -> near.similarity() >= FARTHEST && !near.lemma().contains(" "))
              .filter(near -> !used.contains(near.lemma()))
              .filter(near -> probability(near.lemma()) < probability(word.lemma()))
              .map(near -> replaceAll(word, uses, near))
              .filter(choice -> !choice.edits().isEmpty())
              .max(Comparator.comparingDouble(Choice::score))
              .ifPresent(
                  best -> {
                    used.add(best.lemma());
                    edits.addAll(best.edits());
                    moved = best.moved();
                  });
        });
    return Edit.compatible(edits);
  }

  private Choice replaceAll(Word word, List<Place> uses, Neighbour near) {
    List<Edit> edits = new ArrayList<>();
    for (Place place : uses) {
      Morphology.of(context)
          .inflect(near.lemma(), word.pos(), place.sentence().token(place.index()).form())
          .flatMap(form -> TokenRewrite.ofWord(place.sentence(), place.index(), form, REASON))
          .ifPresent(edits::add);
    }
    Optional<float[]> from = vectors.of(word.lemma());
    Optional<float[]> to = vectors.of(near.lemma());
    WordMoversDistance after = moved;
    for (int i = 0; i < edits.size() && from.isPresent() && to.isPresent(); i++) {
      after = after.plus(from.get(), to.get());
    }
    double sum = near.similarity() + 1 / (1 + probability(near.lemma())) + after.cost() / length;
    return new Choice(near.lemma(), edits, after, sum / 3);
  }

  private double probability(String lemma) {
    return author.count(Trait.LEMMAS, lemma) / lemmas;
  }
}
