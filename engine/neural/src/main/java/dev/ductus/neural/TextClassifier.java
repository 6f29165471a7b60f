package dev.ductus.neural;

import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.Operators;
import dev.ductus.neural.graph.Architecture;
import dev.ductus.neural.graph.Blueprint;
import dev.ductus.neural.graph.Pooling;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import dev.ductus.spi.Context;
import java.io.File;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Gives the probability of each label for a text or a pair. It runs a published classifier, an ONNX
 * export of one, or an adapter that {@code ductus train classifier} wrote. It is thread-safe, and
 * lasts until its model closes.
 */
public final class TextClassifier {
  private static final String LABELS = "classifier.labels";
  private static final String LAYERS = "classifier.layers";
  private static final String WINDOW = "classifier.window";

  private final List<String> labels;
  private final Windowed windowed;
  private final UnaryOperator<float[]> probabilities;

  /** Prepares a model that has a head for sequence classification. */
  public TextClassifier(Model model, Precision precision) {
    this.labels = Labels.of(model, "ForSequenceClassification");
    Network network =
        model.isExport()
            ? model.export(List.of("logits"), precision, (sequence, rows) -> rows)
            : model.network(
                ops -> {
                  Architecture architecture = model.architecture();
                  return architecture.classify(ops, architecture.last(ops), labels.size());
                },
                Adapter.NONE,
                precision);
    this.windowed = new Windowed(model.tokenizer(), network, model.maxLength());
    boolean independent =
        labels.size() == 1
            || model.config().path("problem_type").asText().equals("multi_label_classification");
    this.probabilities = independent ? Vectors::sigmoid : Vectors::softmax;
  }

  /** Prepares an adapter that was trained with {@link #blueprint} and given {@link #describe}. */
  public TextClassifier(Model base, Adapter adapter, Precision precision) {
    this.labels = property(adapter, LABELS, "(?s).+").lines().toList();
    int layers = Integer.parseInt(property(adapter, LAYERS, "\\d{1,3}"));
    int window = Integer.parseInt(property(adapter, WINDOW, "\\d{1,6}"));
    Blueprint blueprint = blueprint(base.architecture(), layers, labels.size());
    this.windowed =
        new Windowed(base.tokenizer(), base.network(blueprint, adapter, precision), window);
    this.probabilities = Vectors::softmax;
  }

  private static String property(Adapter adapter, String key, String form) {
    return adapter
        .property(key)
        .filter(value -> value.matches(form))
        .orElseThrow(() -> new BadInputException("The adapter is not a classifier: no " + key));
  }

  /** Returns the network that Ductus trains: a linear head on the mean state of some layer. */
  public static Blueprint blueprint(Architecture architecture, int layers, int labels) {
    return ops ->
        ops.linear(
            ops.dropout(ops.pool(architecture.state(ops, layers), Pooling.MEAN), 0.1),
            "head",
            labels);
  }

  /** Records in a trained adapter what running it takes. A label must be one line. */
  public static Adapter describe(Adapter adapter, List<String> labels, int layers, int window) {
    return adapter
        .with(LABELS, String.join("\n", labels))
        .with(LAYERS, String.valueOf(layers))
        .with(WINDOW, String.valueOf(window));
  }

  /** Returns the toolkit's one classifier for a name on the hub, or a folder of either kind. */
  public static TextClassifier load(Operators kit, String model, Precision precision) {
    String key = model + " " + precision;
    File trained = new File(model, Adapter.FILE);
    if (!trained.isFile()) {
      Model published = Model.load(kit, model);
      return kit.shared(TextClassifier.class, key, () -> new TextClassifier(published, precision));
    }
    Adapter adapter = kit.shared(Adapter.class, model, () -> Adapter.read(trained.toPath()));
    Model base = Model.load(kit, adapter.base());
    if (kit instanceof Context context) {
      context.recordModel(model, adapter.sha256());
    }
    return kit.shared(
        TextClassifier.class, key, () -> new TextClassifier(base, adapter, precision));
  }

  /** Returns the labels, in the order of the probabilities. */
  public List<String> labels() {
    return labels;
  }

  /** Returns the tokenizer, with which to make pairs. */
  public Tokenizer tokenizer() {
    return windowed.tokenizer();
  }

  /**
   * Returns each text's probabilities, averaged over its windows if it is long. They sum to one,
   * unless the model has one label or says that its labels are independent.
   */
  public List<float[]> classify(List<String> texts) {
    return windowed.mean(texts, probabilities).stream().map(Embedding::vector).toList();
  }

  /** Returns the same for each text of {@code firsts} read beside that of {@code seconds}. */
  public List<float[]> classifyPairs(List<String> firsts, List<String> seconds) {
    return windowed.mean(firsts, seconds, probabilities).stream().map(Embedding::vector).toList();
  }

  /** Returns the logits of sequences that fit the model, such as pairs. */
  public List<float[]> logits(List<Sequence> sequences) {
    return windowed.network().run(sequences);
  }
}
