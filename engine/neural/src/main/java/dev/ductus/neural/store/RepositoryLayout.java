package dev.ductus.neural.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.models.tensor.ShardIndex;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Which of a repository's files make a model. */
final class RepositoryLayout {
  static final List<String> WEIGHTS =
      List.of("model.safetensors", ShardIndex.FILE, "model.onnx", "onnx/model.onnx");
  private static final List<String> COMPANIONS =
      List.of(
          "tokenizer_config.json",
          "added_tokens.json",
          "special_tokens_map.json",
          "generation_config.json",
          "chat_template.jinja");
  private static final Pattern MODULE_FOLDER = Pattern.compile("\\w[\\w.-]*");

  private RepositoryLayout() {}

  /**
   * Asks for each file that the model needs, small ones first so that a refusal costs little.
   *
   * @param obtain gets a file, or says that there is none
   * @param json parses a file that has been obtained
   */
  static void gather(String name, Predicate<String> obtain, Function<String, JsonNode> json) {
    if (!obtain.test("config.json")) {
      throw new BadInputException(name + ": there is no such model, or it has no config.json");
    }
    boolean tokenizer =
        obtain.test("tokenizer.json")
            || obtain.test("vocab.txt")
            || (obtain.test("vocab.json") && obtain.test("merges.txt"));
    if (!tokenizer) {
      throw new BadInputException(name + ": has no tokenizer.json, vocab.txt or merges.txt");
    }
    COMPANIONS.forEach(file -> optional(file, obtain));
    if (obtain.test("modules.json")) {
      optional("sentence_bert_config.json", obtain);
      optional("config_sentence_transformers.json", obtain);
      for (JsonNode module : json.apply("modules.json")) {
        String folder = module.path("path").asText();
        String type = module.path("type").asText();
        if (type.endsWith(".Pooling") || type.endsWith(".Dense")) {
          required(name, folder, "config.json", obtain);
        }
        if (type.endsWith(".Dense")) {
          required(name, folder, "model.safetensors", obtain);
        }
      }
    }
    String weights = WEIGHTS.stream().filter(obtain).findFirst().orElseThrow(() -> noWeights(name));
    if (weights.endsWith(".onnx")) {
      optional(weights + "_data", obtain);
      optional(weights + ".data", obtain);
    } else if (weights.equals(ShardIndex.FILE)) {
      for (String shard : ShardIndex.names(name + "/" + weights, json.apply(weights))) {
        if (!obtain.test(shard)) {
          throw new BadInputException("%s: lacks the shard %s".formatted(name, shard));
        }
      }
    }
  }

  private static void optional(String file, Predicate<String> obtain) {
    var unused = obtain.test(file);
  }

  private static void required(String name, String folder, String file, Predicate<String> obtain) {
    if (!MODULE_FOLDER.matcher(folder).matches() || !obtain.test(folder + "/" + file)) {
      throw new BadInputException("%s: lacks %s/%s".formatted(name, folder, file));
    }
  }

  static BadInputException noWeights(String name) {
    return new BadInputException(
        name
            + ": has no model.safetensors or model.onnx. Pickles such as pytorch_model.bin can run"
            + " code and are never loaded: convert them with save_pretrained");
  }
}
