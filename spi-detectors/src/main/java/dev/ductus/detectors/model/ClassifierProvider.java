package dev.ductus.detectors.model;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.models.BatchDetector;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Provides the detector {@code classifier}. */
@AutoService(DetectorProvider.class)
public final class ClassifierProvider implements DetectorProvider {
  private static final Option<String> MODEL =
      Option.text("model", "", "What 'train classifier' wrote, or a name on the hub. Required.");
  private static final Option<Precision> PRECISION = Precision.FULL.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of("classifier", "Labels a text with a trained or published classifier.")
        .withOptions(MODEL, PRECISION)
        .withScale("0 to 1: the model's probability of each label")
        .needingModel();
  }

  @Override
  public BatchDetector create(Options options, Context context) {
    if (options.get(MODEL).isBlank()) {
      throw new BadInputException("'classifier' needs the option 'model': a name or a folder");
    }
    return documents ->
        classify(
            TextClassifier.load(context, options.get(MODEL), options.get(PRECISION)),
            documents.stream().map(Document::text).toList());
  }

  private static List<Detection> classify(TextClassifier classifier, List<String> texts) {
    List<Detection> detections = new ArrayList<>();
    for (float[] probabilities : classifier.classify(texts)) {
      boolean empty = texts.get(detections.size()).isBlank();
      Map<String, Score> scores = new LinkedHashMap<>();
      for (int i = 0; i < probabilities.length; i++) {
        scores.put(
            classifier.labels().get(i),
            empty ? Score.abstain("The text is empty") : Score.of(probabilities[i]));
      }
      detections.add(Detection.of(scores));
    }
    return List.copyOf(detections);
  }
}
