package dev.ductus.neural;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.models.graph.Activation;
import dev.ductus.models.graph.Ops;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import dev.ductus.neural.store.ModelFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Embeds texts as sentence-transformers does: by the model's own default prompt, pooling, dense
 * layers and normalisation, or else by the mean of its last hidden state.
 */
final class PoolingEncoder implements SentenceEncoder {
  private final WindowedPooler windowed;
  private final boolean lowerCases;
  private final ModelFiles files;
  private final String prompt;
  private final List<BiFunction<Ops, Value, Value>> projections = new ArrayList<>();
  private final Map<String, Weight> tensors = new HashMap<>();
  private Pooling pooling = Pooling.MEAN;
  private boolean normalizes;

  PoolingEncoder(OnnxModel model, Precision precision) {
    this.files = model.files();
    this.prompt = readPrompt(files);
    readModules();
    JsonNode config = files.json("sentence_bert_config.json");
    Network network =
        model.isExport()
            ? model.export(
                !projections.isEmpty()
                    ? List.of("sentence_embedding")
                    : List.of("last_hidden_state", "token_embeddings", "sentence_embedding"),
                precision,
                (sequence, rows) -> new float[][] {OutputVectors.pool(rows, pooling)})
            : model.network(
                ops -> apply(ops, model.architecture().last(ops)),
                Adapter.of("", "", tensors),
                precision);
    // Newer versions of sentence-transformers keep the length with the tokenizer.
    double usual = files.json("tokenizer_config.json").path("model_max_length").asDouble(1e9);
    int window = (int) Math.min(model.maxLength(), config.path("max_seq_length").asDouble(usual));
    this.windowed = new WindowedPooler(model.tokenizer(), network, window);

    this.lowerCases = config.path("do_lower_case").asBoolean();
  }

  private static String readPrompt(ModelFiles files) {
    JsonNode config = files.json("config_sentence_transformers.json");
    String name = config.path("default_prompt_name").textValue();
    if (name == null) {
      return "";
    }
    // sentence-transformers has these two, empty, unless a model fills them.
    if (!config.path("prompts").has(name) && !Set.of("query", "document").contains(name)) {
      throw new BadInputException("%s: lacks its default prompt '%s'".formatted(files, name));
    }
    return config.path("prompts").path(name).asText("");
  }

  private void readModules() {
    for (JsonNode module : files.json("modules.json")) {
      String type = module.path("type").asText();
      String folder = module.path("path").asText();
      switch (type.substring(type.lastIndexOf('.') + 1)) {
        case "Transformer" -> {}
        case "Pooling" -> pooling = readPooling(files.json(folder + "/config.json"));
        case "Dense" -> readDense(folder);
        case "Normalize" -> normalizes = true;
        default -> throw unsupported("the module " + type);
      }
    }
  }

  private Pooling readPooling(JsonNode config) {
    if (!prompt.isEmpty() && !config.path("include_prompt").asBoolean(true)) {
      throw unsupported("a default prompt that its pooling leaves out");
    }
    List<String> modes = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : config.properties()) {
      if (entry.getKey().equals("pooling_mode")) {
        modes.add(entry.getValue().asText());
      } else if (entry.getKey().startsWith("pooling_mode_") && entry.getValue().asBoolean()) {
        modes.add(entry.getKey().replaceAll("^pooling_mode_|_tokens?$", ""));
      }
    }
    return switch (String.join("+", modes)) {
      case "mean" -> Pooling.MEAN;
      case "cls" -> Pooling.FIRST;
      case "max" -> Pooling.MAX;
      default -> throw unsupported("pooling by " + modes);
    };
  }

  private void readDense(String folder) {
    JsonNode config = files.json(folder + "/config.json");
    String function = config.path("activation_function").asText("Tanh");
    boolean tanh = function.endsWith("Tanh");
    if (normalizes || !(tanh || function.endsWith("Identity"))) {
      throw unsupported("this form of dense layer");
    }
    Safetensors.read(files.folder().resolve(folder).resolve("model.safetensors"))
        .tensors()
        .forEach((name, weight) -> tensors.put(folder + "." + name, weight));
    String bias = config.path("bias").asBoolean(true) ? folder + ".linear.bias" : null;
    projections.add((ops, x) -> ops.linear(x, folder + ".linear.weight", bias));
    if (tanh) {
      projections.add((ops, x) -> ops.activate(x, Activation.TANH));
    }
  }

  private BadInputException unsupported(String what) {
    return new BadInputException(files + ": has " + what + ", which is not supported");
  }

  /** Pools and projects. Normalising waits until a long text's windows are joined. */
  private Value apply(Ops ops, Value state) {
    Value x = ops.pool(state, pooling);
    for (BiFunction<Ops, Value, Value> projection : projections) {
      x = projection.apply(ops, x);
    }
    return x;
  }

  @Override
  public List<Embedding> encode(List<String> texts) {
    return windowed
        .mean(cased(prompt), Lists.transform(texts, this::cased), vector -> vector)
        .stream()
        .map(e -> normalizes ? Embedding.of(OutputVectors.unit(e.vector()), e.evidence()) : e)
        .toList();
  }

  private String cased(String text) {
    return lowerCases ? text.toLowerCase(Locale.ROOT) : text;
  }
}
