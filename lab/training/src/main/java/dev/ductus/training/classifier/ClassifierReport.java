package dev.ductus.training.classifier;

import com.google.common.primitives.Floats;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * How a trained classifier did.
 *
 * @param labels the classes
 * @param trained how many distinct texts it was trained on
 * @param heldOut how many it was scored on
 * @param accuracy the share of those that it got right, if there were any
 * @param f1 the F1 of each class that had held-out texts
 */
public record ClassifierReport(
    List<String> labels,
    int trained,
    int heldOut,
    OptionalDouble accuracy,
    Map<String, Double> f1) {

  /** Copies the collections. */
  public ClassifierReport {
    labels = List.copyOf(labels);
    f1 = Collections.unmodifiableMap(new LinkedHashMap<>(f1));
  }

  static ClassifierReport of(StratifiedSplit split, List<float[]> probabilities) {
    List<String> labels = split.labels();
    int[] right = new int[labels.size()];
    int[] guessed = new int[labels.size()];
    int[] actual = new int[labels.size()];
    int total = probabilities.size();
    for (int i = 0; i < total; i++) {
      int guess = Floats.indexOf(probabilities.get(i), Floats.max(probabilities.get(i)));
      int truth = labels.indexOf(split.heldOut().get(i).label());
      guessed[guess]++;
      actual[truth]++;
      right[truth] += guess == truth ? 1 : 0;
    }
    Map<String, Double> f1 = new LinkedHashMap<>();
    double correct = 0;
    for (int i = 0; i < labels.size(); i++) {
      correct += right[i];
      if (actual[i] > 0) {
        f1.put(labels.get(i), 2.0 * right[i] / (guessed[i] + actual[i]));
      }
    }
    OptionalDouble accuracy =
        total == 0 ? OptionalDouble.empty() : OptionalDouble.of(correct / total);
    return new ClassifierReport(labels, split.training().size(), total, accuracy, f1);
  }

  /** Returns the scores in a few lines. */
  public String summary() {
    StringBuilder text = new StringBuilder("Trained on " + trained + " texts.\n");
    if (accuracy.isEmpty()) {
      return text + "No text was held out, so there is no score.\n";
    }
    text.append(
        String.format(
            Locale.ROOT, "Accuracy %.3f on %d held-out texts.\n", accuracy.getAsDouble(), heldOut));
    f1.forEach(
        (label, f) -> text.append(String.format(Locale.ROOT, "F1 %.3f for %s.\n", f, label)));
    return text.toString();
  }

  /** Returns a model card in Markdown. */
  public String card(String base, String command) {
    return """
    # Text classifier

    An adapter over `%s`, with the labels %s.
    Run it with `ductus detect classifier:model=FOLDER`.

    ## Data and terms

    The files named in the command. Their terms, and the base model's, apply to these weights.

    ## Command

        %s

    ## Scores

    %s
    ## Limits

    The held-out texts come from the same files as the training texts, so expect less on others.
    The probabilities are not calibrated, and every text gets one of the labels.
    """
        .formatted(base, String.join(", ", labels), command, summary());
  }
}
