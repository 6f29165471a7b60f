package dev.ductus.transformers.en.synonyms;

import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.WordNet;
import dev.ductus.language.en.WordNet.Sense;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * WordNet's synonyms. Their similarity is the chance that the writer meant a sense, times the
 * chance that a reader takes the synonym in that sense, summed over the senses and square-rooted.
 */
public final class WordNetThesaurus implements Thesaurus {
  private final WordNet wordNet;

  /** Creates one. */
  public WordNetThesaurus(WordNet wordNet) {
    this.wordNet = wordNet;
  }

  @Override
  public List<Neighbour> neighbours(String lemma, PartOfSpeech pos) {
    List<Sense> senses = wordNet.senses(lemma, pos);
    Map<String, Double> chances = new HashMap<>();
    for (Sense sense : senses) {
      for (String synonym : sense.synonyms()) {
        double chance =
            share(senses, sense.synset()) * share(wordNet.senses(synonym, pos), sense.synset());
        chances.merge(synonym, chance, Double::sum);
      }
    }
    return chances.entrySet().stream()
        .map(entry -> new Neighbour(entry.getKey(), Math.sqrt(entry.getValue())))
        .sorted(
            Comparator.comparingDouble(Neighbour::similarity)
                .reversed()
                .thenComparing(Neighbour::lemma))
        .toList();
  }

  /** Most senses were never seen in the tagged corpus, so each gets a little for its rank. */
  private static double share(List<Sense> senses, long synset) {
    double mine = 0;
    double all = 0;
    for (int rank = 0; rank < senses.size(); rank++) {
      double weight = senses.get(rank).uses() + 1.0 / (rank + 1);
      all += weight;
      mine += senses.get(rank).synset() == synset ? weight : 0;
    }
    return all == 0 ? 0 : mine / all;
  }
}
