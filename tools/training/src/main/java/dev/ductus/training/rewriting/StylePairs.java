package dev.ductus.training.rewriting;

import com.google.common.base.Splitter;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.language.Resource;
import dev.ductus.language.WordNet;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.List;

/** The pairs that a shipped adapter learns from. */
public enum StylePairs {
  /** ParaDetox, with the closest clean rewrite of each sentence. */
  CIVIL,
  /**
   * Model-written pairs of formality and of polarity in both directions, each source opened by its
   * target style's name; and formal sentences of Pavlick's, each with what the rules make of it.
   */
  TONE;

  private static final double FORMAL = 1.2;
  private static final int MOST_WORDS = 14;

  /** Returns the pairs. */
  public List<Pair> make(StyleCorpora corpora, Operators kit) {
    if (this == CIVIL) {
      return corpora.paradetox().stream()
          .flatMap(
              row ->
                  CivilPairs.choose(row.get(0), row.subList(1, row.size()), WordNet.of(kit))
                      .stream())
          .toList();
    }
    List<Pair> pairs = new ArrayList<>(written("formality.tsv", "formal", "informal"));
    pairs.addAll(written("polarity.tsv", "positive", "negative"));
    List<Document> formal =
        corpora.formality().stream()
            .filter(
                r ->
                    !r.isHeldOut()
                        && r.value() >= FORMAL
                        && Words.spans(r.text()).size() <= MOST_WORDS)
            .map(r -> Document.of(r.text()))
            .toList();
    try (Toolkit rules = Toolkit.load(kit.settings().withClassic(true))) {
      for (Result casual : Pipeline.of(rules.transformer("informal")).applyAll(formal)) {
        if (casual.status() == Result.Status.CHANGED) {
          pairs.add(new Pair("formal: " + casual.text(), casual.output().source()));
        }
      }
    }
    return pairs;
  }

  private static List<Pair> written(String file, String forward, String back) {
    List<Pair> pairs = new ArrayList<>();
    for (String line : Resource.lines(StylePairs.class, file)) {
      List<String> sides = Splitter.on('\t').splitToList(line);
      pairs.add(new Pair(forward + ": " + sides.get(0), sides.get(1)));
      pairs.add(new Pair(back + ": " + sides.get(1), sides.get(0)));
    }
    return pairs;
  }
}
