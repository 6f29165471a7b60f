package dev.ductus.transformers.en.synonyms;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Token;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.WordNet;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.JudgedTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Takes candidates from two thesauri, and keeps those that a masked language model expects. */
final class ContextualSynonyms extends JudgedTransformer {
  private static final Reason REASON =
      new Reason("synonyms/in-context", "Uses a synonym that fits its context");

  private static final ClozeScorer.Fit GOOD_FIT = new ClozeScorer.Fit(0, 1, 1);

  /** A candidate's inflected form, whether our own list has it, and WordNet's similarity. */
  private record Candidate(String word, boolean listed, double similarity, boolean inCompound) {}

  ContextualSynonyms(Context context, String model, double leastConfidence) {
    super(context, model, leastConfidence);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    ClozeScorer cloze = new ClozeScorer(context, model);
    Map<Integer, List<Candidate>> places = new LinkedHashMap<>();
    for (int i = 0; i < sentence.size(); i++) {
      if (SynonymSlots.isOpen(sentence, i, context)) {
        places.put(i, candidates(sentence, i, cloze));
      }
    }
    places.values().removeIf(List::isEmpty);
    Map<Integer, ClozeScorer.Gap> gaps = cloze.read(sentence, List.copyOf(places.keySet()));
    places.forEach(
        (place, candidates) -> {
          ClozeScorer.Gap gap = gaps.get(place);
          if (gap == null) {
            return;
          }
          for (Candidate candidate : candidates) {
            String typed = Casing.like(sentence.token(place).text(), candidate.word());
            double confidence = gap.fit(typed).map(fit -> confidence(candidate, fit)).orElse(0.0);
            if (confidence >= leastConfidence) {
              TokenRewrite.ofWord(sentence, place, candidate.word(), REASON)
                  .ifPresent(edit -> edits.add(edit.withConfidence(confidence)));
            }
          }
        });
  }

  private List<Candidate> candidates(TaggedSentence sentence, int index, ClozeScorer cloze) {
    Token token = sentence.token(index);
    Map<String, Double> similarities = new LinkedHashMap<>();
    new WordNetThesaurus(WordNet.of(context))
        .neighbours(token.lemma(), token.pos())
        .forEach(neighbour -> similarities.put(neighbour.lemma(), neighbour.similarity()));
    List<String> listed =
        ListedThesaurus.of(context).neighbours(token.lemma(), token.pos()).stream()
            .map(Thesaurus.Neighbour::lemma)
            .toList();
    listed.forEach(lemma -> similarities.putIfAbsent(lemma, 0.0));
    boolean inCompound = SynonymSlots.isInCompound(sentence, index);
    List<Candidate> candidates = new ArrayList<>();
    similarities.forEach(
        (lemma, similarity) ->
            Morphology.of(context)
                .inflect(lemma, token.pos(), token.form())
                .filter(word -> !holds(sentence, word) && cloze.knows(word))
                .ifPresent(
                    word ->
                        candidates.add(
                            new Candidate(word, listed.contains(lemma), similarity, inCompound))));
    // A word whose candidates cannot pass is not worth a pass of the model.
    candidates.removeIf(candidate -> confidence(candidate, GOOD_FIT) < leastConfidence);
    return candidates;
  }

  /** A writer who uses both words in one sentence means two things by them. */
  private static boolean holds(TaggedSentence sentence, String word) {
    return IntStream.range(0, sentence.size()).anyMatch(i -> sentence.word(i).equals(word));
  }

  /**
   * A logistic fit to the development part of Swords, made stricter throughout, and more so about
   * WordNet's word alone and lost likelihood: its raters accept a near word, and a mask must keep
   * the meaning.
   */
  private static double confidence(Candidate candidate, ClozeScorer.Fit fit) {
    double odds =
        (candidate.listed()
                ? 0.96 + 0.95 * candidate.similarity()
                : 2.2 * candidate.similarity() - 1.39)
            - (candidate.inCompound() ? 1 : 0)
            - 0.15 * Math.max(0, fit.loss())
            - 0.125 * Math.log1p(fit.hiddenRank())
            - 0.19 * Math.log1p(fit.visibleRank());
    return VectorMath.sigmoid(odds);
  }
}
