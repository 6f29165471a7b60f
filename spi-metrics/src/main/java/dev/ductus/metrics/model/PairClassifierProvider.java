package dev.ductus.metrics.model;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.models.BatchMetric;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;
import java.util.List;

/** Provides the metric {@code classifier}. */
@AutoService(MetricProvider.class)
public final class PairClassifierProvider implements MetricProvider {
  private static final String ID = "classifier";
  private static final Option<String> MODEL =
      Option.text("model", "", "What 'train classifier' wrote, or a name on the hub. Required.");
  private static final Option<String> LABEL =
      Option.text("label", "", "The label to score; by default the model's last.").literal();
  private static final Option<Precision> PRECISION = Precision.FULL.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of(ID, "Scores two texts with a trained or published classifier of pairs.")
        .withOptions(MODEL, LABEL, PRECISION)
        .withScale("0 to 1: the model's probability of the label")
        .needingModel();
  }

  @Override
  public BatchMetric create(Options options, Context context) {
    if (options.get(MODEL).isBlank()) {
      throw new BadInputException("'classifier' needs the option 'model': a name or a folder");
    }
    return (before, after) -> {
      TextClassifier classifier =
          TextClassifier.load(context, options.get(MODEL), options.get(PRECISION));
      List<String> labels = classifier.labels();
      String label = options.get(LABEL);
      int index = label.isEmpty() ? labels.size() - 1 : labels.indexOf(label);
      if (index < 0) {
        throw new BadInputException("The model has no label '" + label + "'; it has " + labels);
      }
      return classifier.classifyPairs(texts(before), texts(after)).stream()
          .map(all -> Score.of(all[index]))
          .toList();
    };
  }

  private static List<String> texts(List<Document> documents) {
    return documents.stream().map(Document::text).toList();
  }
}
