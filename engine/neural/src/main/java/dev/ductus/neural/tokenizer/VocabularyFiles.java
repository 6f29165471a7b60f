package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.BadInputException;
import dev.ductus.neural.store.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the tokenizer.json that an older model's vocab.txt, or its merges.txt, implies. */
final class VocabularyFiles {
  private static final List<String> BERT_MARKERS =
      List.of("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]");
  private static final List<String> ROBERTA_MARKERS =
      List.of("<pad>", "<unk>", "<s>", "</s>", "<mask>");

  private VocabularyFiles() {}

  static JsonNode describe(ModelFiles files, JsonNode config) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    ObjectNode model = json.putObject("model");
    if (files.find("vocab.txt").isPresent()) {
      ObjectNode vocabulary = model.put("type", "WordPiece").putObject("vocab");
      List<String> lines = lines(files.folder().resolve("vocab.txt"));
      for (int id = 0; id < lines.size(); id++) {
        vocabulary.put(lines.get(id), id);
      }
      model.put("unk_token", name(config, "unk_token", "[UNK]"));
      json.putObject("normalizer").put("type", "BertNormalizer");
      json.putObject("pre_tokenizer").put("type", "BertPreTokenizer");
    } else if (files.find("vocab.json").isPresent() && files.find("merges.txt").isPresent()) {
      ArrayNode merges = model.put("type", "BPE").putArray("merges");
      lines(files.folder().resolve("merges.txt")).stream()
          .filter(line -> !line.isEmpty() && !line.startsWith("#version"))
          .forEach(merges::add);
      model.set("vocab", files.json("vocab.json"));
      json.putObject("pre_tokenizer").put("type", "ByteLevel");
    } else {
      throw new BadInputException(files + ": has no tokenizer.json, vocab.txt or merges.txt");
    }
    JsonNode vocabulary = model.path("vocab");
    JsonNode beside = files.json("added_tokens.json");
    boolean roberta = !vocabulary.has("[CLS]") && vocabulary.has("<s>");
    ObjectNode processor = json.putObject("post_processor");
    processor.put("type", roberta ? "RobertaProcessing" : "BertProcessing");
    processor.put("trim_offsets", true);
    for (String role : List.of("cls", "sep")) {
      String usual =
          role.equals("cls") ? (roberta ? "<s>" : "[CLS]") : (roberta ? "</s>" : "[SEP]");
      String marker = name(config, role + "_token", usual);
      if (!vocabulary.has(marker)) {
        throw new BadInputException(files + ": its vocabulary lacks the marker " + marker);
      }
      processor.putArray(role).add(marker).add(vocabulary.path(marker));
    }
    ArrayNode added = json.putArray("added_tokens");
    for (String marker : roberta ? ROBERTA_MARKERS : BERT_MARKERS) {
      JsonNode id = vocabulary.has(marker) ? vocabulary.path(marker) : beside.path(marker);
      if (id.isInt()) {
        added.addObject().put("content", marker).put("special", true).set("id", id);
      }
    }
    return json;
  }

  /** Returns a marker's spelling, which the configuration gives as text or as an object. */
  static String name(JsonNode config, String key, String usual) {
    JsonNode marker = config.path(key);
    return marker.isObject() ? marker.path("content").asText(usual) : marker.asText(usual);
  }

  private static List<String> lines(Path file) {
    return text(file).lines().toList();
  }

  static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read as UTF-8", e);
    }
  }
}
