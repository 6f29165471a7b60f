package dev.ductus.metrics.en.meaning;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.language.BundledResource;
import dev.ductus.learning.VectorMath;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Logistic regression on how a pair's words were rearranged. It is public for its trainer. */
public final class RearrangementClassifier {
  /** The name of the file of weights. */
  public static final String FILE = "meaning.tsv";

  /** Two texts with more tokens than this between them are compared in passages. */
  static final int TOKENS = 160;

  private final Map<String, Double> weights;

  /** Creates one with a weight for each feature. */
  public RearrangementClassifier(Map<String, Double> weights) {
    this.weights = Map.copyOf(weights);
  }

  static RearrangementClassifier shipped() {
    Map<String, Double> weights = new HashMap<>();
    for (String line : BundledResource.lines(RearrangementClassifier.class, FILE)) {
      int tab = line.indexOf('\t');
      weights.put(line.substring(tab + 1), Double.valueOf(line.substring(0, tab)));
    }
    return new RearrangementClassifier(weights);
  }

  /** Returns the features of each matching passage of two texts. */
  public static List<Set<String>> features(Analyzer analyzer, Document before, Document after) {
    return LemmaAlignment.passages(analyzer, before, after, TOKENS).stream()
        .map(RearrangementFeatures::of)
        .toList();
  }

  /** Returns the probability that a pair with these features has one meaning. */
  public double probability(Set<String> features) {
    double sum = features.stream().mapToDouble(name -> weights.getOrDefault(name, 0.0)).sum();
    return VectorMath.sigmoid(sum);
  }

  /** Returns the content of the file of weights. */
  public String write() {
    return new TreeMap<>(weights)
        .entrySet().stream()
            .map(
                entry -> String.format(Locale.ROOT, "%.3f\t%s\n", entry.getValue(), entry.getKey()))
            .collect(Collectors.joining());
  }
}
