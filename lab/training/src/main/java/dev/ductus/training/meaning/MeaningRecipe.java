package dev.ductus.training.meaning;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Toolkit;
import dev.ductus.learning.SparseRegression;
import dev.ductus.learning.SparseVector;
import dev.ductus.metrics.en.meaning.RearrangementClassifier;
import dev.ductus.training.classifier.LabelledText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
public record MeaningRecipe(RearrangementClassifier classifier, double accuracy, int heldBack) {
  private static final List<String> SAFE_MOVES =
      List.of("word-order", "voice", "possessives", "relatives", "phrasal", "phrases");
  private static final int FEWEST_PAIRS = 100;
  private static final int RAREST_FEATURE = 4;

  private static final double PENALTY = 1.5;

  /** The feature that every pair has, whose weight is the regression's bias. */
  private static final String BIAS = "bias";

  private record Row(Set<String> features, boolean same) {
    SparseVector vector(List<String> sortedNames) {
      int[] indices =
          features.stream()
              .mapToInt(name -> Collections.binarySearch(sortedNames, name))
              .filter(index -> index >= 0)
              .toArray();
      float[] ones = new float[indices.length];
      Arrays.fill(ones, 1);
      return new SparseVector(indices, ones);
    }
  }

  /** Trains on pairs labelled 1 for one meaning and 0 for two. */
  public static MeaningRecipe train(Toolkit kit, List<LabelledText> pairs) {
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
    RearrangementClassifier classifier = fit(training);
    double right =
        heldBack.stream()
            .filter(row -> (classifier.probability(row.features()) >= 0.5) == row.same())
            .count();
    return new MeaningRecipe(classifier, right / Math.max(1, heldBack.size()), heldBack.size());
  }

  private static void add(Toolkit kit, Document a, Document b, boolean same, List<Row> rows) {
    RearrangementClassifier.features(kit.analyzer(), a, b)
        .forEach(set -> rows.add(new Row(set, same)));
  }

  private static RearrangementClassifier fit(List<Row> rows) {
    Multiset<String> counts = TreeMultiset.create();
    rows.forEach(row -> counts.addAll(row.features()));
    counts.setCount(BIAS, 0);
    List<String> names =
        counts.elementSet().stream().filter(name -> counts.count(name) >= RAREST_FEATURE).toList();
    List<SparseVector> vectors = rows.stream().map(row -> row.vector(names)).toList();
    List<Double> targets = Lists.transform(rows, row -> row.same() ? 1.0 : 0.0);
    float[] fitted = SparseRegression.logistic(PENALTY).fit(vectors, targets, names.size());
    Map<String, Double> weights = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      weights.put(names.get(i), (double) fitted[i]);
    }
    weights.put(BIAS, (double) fitted[names.size()]);
    return new RearrangementClassifier(weights);
  }
}
