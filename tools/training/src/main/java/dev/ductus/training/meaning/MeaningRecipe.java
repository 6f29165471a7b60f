package dev.ductus.training.meaning;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Toolkit;
import dev.ductus.metrics.meaning.PairClassifier;
import dev.ductus.training.classifier.Example;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fits the pair classifier. In PAWS nearly every move of a phrase changes the meaning, so the rule
 * transformers add moves that do not.
 *
 * @param classifier the result
 * @param accuracy on the held-back tenth of the given pairs
 * @param heldBack how many pairs that is
 */
public record MeaningRecipe(PairClassifier classifier, double accuracy, int heldBack) {
  private static final List<String> SAFE_MOVES =
      List.of("word-order", "voice", "possessives", "relatives", "phrasal", "phrases");
  private static final int FEWEST_PAIRS = 100;
  private static final int RAREST_FEATURE = 4;
  private static final int ROUNDS = 300;
  private static final double DECAY = 1.5;

  private record Row(Set<String> features, boolean same) {}

  /** Trains on pairs labelled 1 for one meaning and 0 for two. */
  public static MeaningRecipe train(Toolkit kit, List<Example> pairs) {
    if (pairs.size() < FEWEST_PAIRS
        || pairs.stream().anyMatch(p -> p.texts().size() != 2 || !p.label().matches("[01]"))) {
      throw new BadInputException("It takes " + FEWEST_PAIRS + " pairs or more, labelled 0 or 1");
    }
    List<Row> training = new ArrayList<>();
    List<Row> heldBack = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      Document first = Document.of(pairs.get(i).texts().get(0));
      Document second = Document.of(pairs.get(i).texts().get(1));
      // A sentence recurs in several pairs, with its words in several orders.
      int words = first.text().chars().filter(Character::isLetter).sum();
      boolean held = words % 10 == 0;
      add(kit, first, second, pairs.get(i).label().equals("1"), held ? heldBack : training);
      for (String id : held || i % 2 == 0 ? List.<String>of() : SAFE_MOVES) {
        List<Edit> edits = kit.transformer(id).propose(first).edits();
        if (!edits.isEmpty()) {
          add(kit, first, first.apply(edits), true, training);
        }
      }
      kit.settings().progress().update("Aligning", i + 1, pairs.size());
    }
    PairClassifier classifier = fit(training);
    double right =
        heldBack.stream()
            .filter(row -> (classifier.probability(row.features()) >= 0.5) == row.same())
            .count();
    return new MeaningRecipe(classifier, right / Math.max(1, heldBack.size()), heldBack.size());
  }

  private static void add(Toolkit kit, Document a, Document b, boolean same, List<Row> rows) {
    PairClassifier.features(kit.analyzer(), a, b).forEach(set -> rows.add(new Row(set, same)));
  }

  /** Full-batch AdaGrad, which needs no seed. */
  private static PairClassifier fit(List<Row> rows) {
    Multiset<String> counts = HashMultiset.create();
    rows.forEach(row -> counts.addAll(row.features()));
    Map<String, Double> weights = new HashMap<>();
    counts.elementSet().stream()
        .filter(name -> counts.count(name) >= RAREST_FEATURE)
        .forEach(name -> weights.put(name, 0.0));
    Map<String, Double> squares = new HashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      PairClassifier current = new PairClassifier(weights);
      Map<String, Double> slopes = new HashMap<>();
      for (Row row : rows) {
        double error = current.probability(row.features()) - (row.same() ? 1 : 0);
        row.features().forEach(name -> slopes.merge(name, error, Double::sum));
      }
      weights.replaceAll(
          (name, weight) -> {
            double slope = slopes.getOrDefault(name, 0.0) + DECAY * weight;
            double scale = Math.sqrt(squares.merge(name, slope * slope, Double::sum) + 1e-9);
            return weight - 0.2 * slope / scale;
          });
    }
    return new PairClassifier(weights);
  }
}
