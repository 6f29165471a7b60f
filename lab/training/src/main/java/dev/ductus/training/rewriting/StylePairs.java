package dev.ductus.training.rewriting;

import com.google.common.base.Splitter;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.WordNet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Ductus's own pairs for training a writer of each style. */
public enum StylePairs {
  /** ParaDetox, with the closest clean rewrite of each sentence. */
  CIVIL,
  /**
   * Model-written casual and formal sentences, and formal ones of Pavlick's with a casual form made
   * by rule. Each source opens with its target style's name.
   */
  FORMALITY,
  /** Model-written blame and praise. Each source opens with its target style's name. */
  POLARITY;

  /** Returns the pairs. */
  public List<RewritePair> make(StyleCorpora corpora, Operators kit) {
    return switch (this) {
      case CIVIL ->
          corpora.paradetox().stream()
              .flatMap(
                  row ->
                      CivilPairs.choose(row.get(0), row.subList(1, row.size()), WordNet.of(kit))
                          .stream())
              .toList();
      case FORMALITY ->
          Stream.concat(
                  written("formality.tsv", "formal", "informal").stream(),
                  CasualPairs.make(corpora, kit).stream())
              .toList();
      case POLARITY -> written("polarity.tsv", "positive", "negative");
    };
  }

  /** Reads each pair in both directions, unless a third field names the only one. */
  static List<RewritePair> written(String file, String forward, String back) {
    List<RewritePair> pairs = new ArrayList<>();
    for (String line : BundledResource.lines(StylePairs.class, file)) {
      List<String> fields = Splitter.on('\t').splitToList(line);
      List<String> styles = fields.size() > 2 ? fields.subList(2, 3) : List.of(forward, back);
      if (styles.contains(forward)) {
        pairs.add(new RewritePair(forward + ": " + fields.get(0), fields.get(1)));
      }
      if (styles.contains(back)) {
        pairs.add(new RewritePair(back + ": " + fields.get(1), fields.get(0)));
      }
    }
    return pairs;
  }
}
