package dev.ductus.stylometry;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How much more a text's wording is like one author than like their register: a sum of log ratios
 * over its features. Being linear, it scores an edit from the few words around it. It ranks texts
 * and edits, and is not a calibrated likelihood ratio.
 */
public final class StyleRatio {
  /** The background counts for as much as this many words of the author's. */
  private static final double PRIOR_WORDS = 3000;

  /** The rate given to a feature that the background does not list. */
  private static final double RARE = 2e-6;

  /** Each word gives about fifteen n-grams, which would otherwise drown the words themselves. */
  private static final double CHARACTER_WEIGHT = 0.12;

  private final class Table {
    final WordChoiceFeatures wording;
    final Map<String, Double> counts;
    final double total;
    final double prior;
    final Map<String, Double> weights = new ConcurrentHashMap<>();

    Table(WordChoiceFeatures wording, Fingerprint author) {
      this.wording = wording;
      counts = author.counts(wording.trait());
      total = author.total(wording.trait());
      prior = PRIOR_WORDS * total / Math.max(1, author.total(Trait.WORDS));
    }

    double weight(String feature) {
      double rate = population.rate(wording.trait(), feature);
      double seen = Math.max(0, counts.getOrDefault(feature, 0.0) - discount);
      if (total <= 0 || (rate == 0 && seen == 0)) {
        return 0;
      }
      // Unknown features returned above, so the cache cannot grow with the texts that are scored.
      return weights.computeIfAbsent(
          feature,
          unused -> {
            double ratio = (seen / Math.max(RARE, rate) + prior) / (total + prior);
            double damped = Math.min(2, Math.log(ratio));
            return wording == WordChoiceFeatures.CHARACTERS ? CHARACTER_WEIGHT * damped : damped;
          });
    }
  }

  private final Background.Population population;
  private final double discount;
  private final List<Table> tables;

  private StyleRatio(Fingerprint author, Background background, double discount) {
    this.population = background.like(author);
    this.discount = discount;
    this.tables =
        List.of(
            new Table(WordChoiceFeatures.WORDS, author),
            new Table(WordChoiceFeatures.FRAMES, author),
            new Table(WordChoiceFeatures.CHARACTERS, author));
  }

  /** Returns the ratio for an author known from texts other than those to be scored. */
  public static StyleRatio of(Fingerprint author, Background background) {
    return new StyleRatio(author, background, 0);
  }

  /** Returns the ratio for an author known only from the text itself, where once is no habit. */
  public static StyleRatio ofTextItself(Fingerprint text, Background background) {
    return new StyleRatio(text, background, 1);
  }

  /** Returns the sum over a text's features, in nats. Higher is more like the author. */
  public double score(String text) {
    double[] sum = {0};
    for (Table table : tables) {
      table.wording.extract(text, feature -> sum[0] += table.weight(feature));
    }
    return sum[0];
  }
}
