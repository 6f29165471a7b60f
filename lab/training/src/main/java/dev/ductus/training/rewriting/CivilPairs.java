package dev.ductus.training.rewriting;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.language.Words;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.WordNet;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.RewriteTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Chooses which of a toxic sentence's published rewrites to learn from. */
public final class CivilPairs {
  /** More of ParaDetox's terse deletions would outweigh the other examples. */
  private static final int PAIRS = 1500;

  private static final double LEAST_OVERLAP = 0.5;
  private static final CharMatcher ENDING = CharMatcher.anyOf(".!? ");

  private CivilPairs() {}

  /** Returns a random part of ParaDetox, with the closest clean rewrite of each sentence. */
  public static List<RewriteExample> sample(StyleCorpora corpora, Operators kit) {
    List<RewritePair> pairs = new ArrayList<>();
    for (List<String> row : corpora.paradetox()) {
      choose(row.get(0), row.subList(1, row.size()), WordNet.of(kit)).ifPresent(pairs::add);
    }
    Collections.shuffle(pairs, new Random(kit.settings().seed()));
    return pairs.stream()
        .limit(PAIRS)
        .map(p -> new RewriteExample(RewriteTask.CIVIL, "", p.source(), List.of(p.target())))
        .toList();
  }

  /**
   * Returns the closest rewrite that is clean and keeps the negations, if any is close enough. Both
   * sides are in lower case and end alike, so that the model learns only to change words.
   */
  static Optional<RewritePair> choose(String toxic, List<String> rewrites, WordNet wordNet) {
    String source = Detokenizer.lower(toxic);
    String ending = source.substring(ENDING.trimTrailingFrom(source).length());
    int negations = Commitments.of(source).negations();
    return rewrites.stream()
        .map(rewrite -> ENDING.trimTrailingFrom(Detokenizer.lower(rewrite)) + ending)
        .filter(target -> !Words.of(target).equals(Words.of(source)))
        .filter(target -> Words.of(target).stream().noneMatch(wordNet::isOffensive))
        .filter(target -> Commitments.of(target).negations() >= negations)
        .filter(target -> overlap(source, target) >= LEAST_OVERLAP)
        .max(Comparator.comparingDouble(target -> overlap(source, target)))
        .map(target -> new RewritePair(source, target));
  }

  /**
   * Returns the shared words' share of the longer side. A replaced word thus costs no more than a
   * deleted one, and the earlier rewrite wins a tie.
   */
  private static double overlap(String source, String target) {
    Multiset<String> before = HashMultiset.create(Words.of(source));
    Multiset<String> after = HashMultiset.create(Words.of(target));
    double shared = Multisets.intersection(before, after).size();
    return (shared + Math.min(before.size(), after.size()) / 10.0)
        / Math.max(before.size(), after.size());
  }
}
