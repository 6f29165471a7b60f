package dev.ductus.models.graph;

import dev.ductus.BadInputException;
import dev.ductus.models.tensor.Adapter;
import java.util.List;

/**
 * The classifier that Ductus trains: a linear head on the mean state of some layer.
 *
 * @param labels each on one line, in the order of the logits
 * @param layers how many of the base's layers it reads
 * @param window the most tokens that it reads at once
 */
public record LinearProbe(List<String> labels, int layers, int window) {
  private static final String LABELS = "classifier.labels";
  private static final String LAYERS = "classifier.layers";
  private static final String WINDOW = "classifier.window";

  /** Returns the probe that an adapter holds. */
  public static LinearProbe in(Adapter adapter) {
    return new LinearProbe(
        property(adapter, LABELS, "(?s).+").lines().toList(),
        Integer.parseInt(property(adapter, LAYERS, "\\d{1,3}")),
        Integer.parseInt(property(adapter, WINDOW, "\\d{1,6}")));
  }

  private static String property(Adapter adapter, String key, String form) {
    return adapter
        .property(key)
        .filter(value -> value.matches(form))
        .orElseThrow(() -> new BadInputException("The adapter is not a classifier: no " + key));
  }

  /** Returns a trained adapter with what running it takes. */
  public Adapter storedIn(Adapter adapter) {
    return adapter
        .with(LABELS, String.join("\n", labels))
        .with(LAYERS, String.valueOf(layers))
        .with(WINDOW, String.valueOf(window));
  }

  /** Returns the network over a base. */
  public Blueprint on(Architecture base) {
    return ops ->
        ops.linear(
            ops.dropout(ops.pool(base.state(ops, layers), Pooling.MEAN), 0.1),
            "head",
            labels.size());
  }
}
