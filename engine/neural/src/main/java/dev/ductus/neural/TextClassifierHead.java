package dev.ductus.neural;

import dev.ductus.Embedding;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.EncoderArchitecture;
import dev.ductus.models.graph.LinearProbe;
import dev.ductus.models.tensor.Adapter;
import java.util.List;

/** Runs a published classifier, an ONNX export of one, or a {@link LinearProbe}. */
record TextClassifierHead(List<String> labels, WindowedPooler windowed, boolean independent)
    implements TextClassifier {
  static TextClassifier published(OnnxModel model, Precision precision) {
    List<String> labels = model.labels("ForSequenceClassification");
    Blueprint head =
        ops ->
            model
                .architecture(EncoderArchitecture.class, "classify")
                .classify(ops, model.architecture().last(ops), labels.size());
    Network network =
        model.isExport()
            ? model.export(List.of("logits"), precision, (sequence, rows) -> rows)
            : model.network(head, Adapter.NONE, precision);
    String problem = model.config().path("problem_type").asText();
    return new TextClassifierHead(
        labels,
        new WindowedPooler(model.tokenizer(), network, model.maxLength()),
        labels.size() == 1 || problem.equals("multi_label_classification"));
  }

  static TextClassifier trained(Model base, Adapter adapter, Precision precision) {
    LinearProbe probe = LinearProbe.in(adapter);
    Network network = base.network(probe.on(base.architecture()), adapter, precision);
    return new TextClassifierHead(
        probe.labels(), new WindowedPooler(base.tokenizer(), network, probe.window()), false);
  }

  @Override
  public List<float[]> classify(List<String> texts) {
    return windowed.mean(texts, this::probabilities).stream().map(Embedding::vector).toList();
  }

  @Override
  public List<float[]> classifyPairs(List<String> firsts, List<String> seconds) {
    return windowed.mean(firsts, seconds, this::probabilities).stream()
        .map(Embedding::vector)
        .toList();
  }

  private float[] probabilities(float[] logits) {
    return independent ? OutputVectors.sigmoid(logits) : OutputVectors.softmax(logits);
  }
}
