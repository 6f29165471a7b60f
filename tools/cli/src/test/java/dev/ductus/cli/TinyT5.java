package dev.ductus.cli;

import static java.util.stream.Collectors.joining;

import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes an untrained T5 of one layer a side, whose pieces are whole words. */
final class TinyT5 {
  private static final int WIDTH = 48;
  private static final int HEADS = 3;

  private final Map<String, Weight> weights = new HashMap<>();
  private final Random random = new Random(1);

  private TinyT5() {}

  static Path write(Path folder, List<String> words) throws IOException {
    Files.createDirectories(folder);
    int pieces = words.size() + 5;
    Files.writeString(
        folder.resolve("config.json"),
        """
        {"model_type": "t5", "d_model": %d, "d_kv": %d, "d_ff": %d, "num_heads": %d,
         "num_layers": 1, "vocab_size": %d}
        """
            .formatted(WIDTH, WIDTH / HEADS, WIDTH, HEADS, pieces));
    Files.writeString(
        folder.resolve("tokenizer.json"),
        """
        {"added_tokens": [{"id": 1, "content": "</s>", "special": true}],
         "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "WhitespaceSplit"},
           {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"}]},
         "post_processor": {"type": "TemplateProcessing",
           "single": [{"Sequence": {"id": "A"}}, {"SpecialToken": {"id": "</s>"}}],
           "pair": [{"Sequence": {"id": "A"}}, {"Sequence": {"id": "B"}}],
           "special_tokens": {"</s>": {"ids": [1]}}},
         "model": {"type": "Unigram", "unk_id": 2, "vocab":
           [["<pad>", 0], ["</s>", 0], ["<unk>", 0], ["▁", -9], [".", -1], %s]}}
        """
            .formatted(
                words.stream().map(word -> "[\"▁" + word + "\", -1]").collect(joining(", "))));
    TinyT5 model = new TinyT5();
    model.matrix("shared.weight", pieces, WIDTH, 1);
    model.stack("encoder", "SelfAttention");
    model.stack("decoder", "SelfAttention", "EncDecAttention");
    new Safetensors(model.weights, Map.of()).write(folder.resolve("model.safetensors"));
    return folder;
  }

  private void stack(String name, String... attentions) {
    String block = name + ".block.0.layer.";
    double small = 0.5 / Math.sqrt(WIDTH);
    for (int i = 0; i < attentions.length; i++) {
      for (String part : List.of("q", "k", "v", "o")) {
        matrix("%s%s.%s.%s.weight".formatted(block, i, attentions[i], part), WIDTH, WIDTH, small);
      }
      norm(block + i + ".layer_norm.weight");
    }
    matrix(block + "0.SelfAttention.relative_attention_bias.weight", 32, HEADS, 1);
    matrix(block + attentions.length + ".DenseReluDense.wi.weight", WIDTH, WIDTH, small);
    matrix(block + attentions.length + ".DenseReluDense.wo.weight", WIDTH, WIDTH, small);
    norm(block + attentions.length + ".layer_norm.weight");
    norm(name + ".final_layer_norm.weight");
  }

  private void matrix(String name, int rows, int columns, double spread) {
    float[] values = new float[rows * columns];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (spread * random.nextGaussian());
    }
    weights.put(name, Weight.of(values, rows, columns));
  }

  private void norm(String name) {
    float[] ones = new float[WIDTH];
    Arrays.fill(ones, 1);
    weights.put(name, Weight.of(ones, WIDTH));
  }
}
