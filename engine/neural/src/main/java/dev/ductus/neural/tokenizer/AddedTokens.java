package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.primitives.Ints;
import dev.ductus.neural.store.ModelFiles;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** Gathers the tokens that were added to a vocabulary, from each file that may list them. */
final class AddedTokens {
  /** The later file overrides the earlier. */
  private static final List<String> CONFIGS =
      List.of("special_tokens_map.json", "tokenizer_config.json");

  /**
   * An added token.
   *
   * @param special whether it is a marker, which no text may spell
   * @param options its switches, as tokenizer.json spells them
   */
  record Added(int id, String content, boolean special, JsonNode options) {}

  private AddedTokens() {}

  /** A token keeps the first id that it is given, and the last switches. */
  static Collection<Added> read(ModelFiles files, JsonNode json, Map<String, Integer> vocabulary) {
    Set<String> markers = new HashSet<>(roles(files).values());
    for (String file : CONFIGS) {
      JsonNode config = files.json(file);
      config.path("additional_special_tokens").forEach(token -> markers.add(content(token)));
      config.path("extra_special_tokens").forEach(token -> markers.add(content(token)));
    }
    Map<String, Added> found = new LinkedHashMap<>();
    ObjIntConsumer<JsonNode> add =
        (token, given) -> {
          String content = content(token);
          Added earlier = found.get(content);
          int id = earlier == null ? vocabulary.getOrDefault(content, given) : earlier.id();
          boolean special =
              markers.contains(content)
                  || token.path("special").asBoolean()
                  || (earlier != null && earlier.special());
          JsonNode options = earlier == null || token.isObject() ? token : earlier.options();
          found.put(content, new Added(id, content, special, options));
        };
    json.path("added_tokens").forEach(token -> add.accept(token, token.path("id").asInt(-1)));
    JsonNode byId = files.json("tokenizer_config.json").path("added_tokens_decoder");
    for (Map.Entry<String, JsonNode> entry : byId.properties()) {
      add.accept(entry.getValue(), Objects.requireNonNullElse(Ints.tryParse(entry.getKey()), -1));
    }
    for (Map.Entry<String, JsonNode> entry : files.json("added_tokens.json").properties()) {
      add.accept(TextNode.valueOf(entry.getKey()), entry.getValue().asInt(-1));
    }
    markers.stream()
        .filter(vocabulary::containsKey)
        .forEach(m -> add.accept(TextNode.valueOf(m), -1));
    return found.values();
  }

  /** Returns the markers that have a role, by such names as {@code eos_token}. */
  static Map<String, String> roles(ModelFiles files) {
    Map<String, String> roles = new HashMap<>();
    for (String file : CONFIGS) {
      for (Map.Entry<String, JsonNode> entry : files.json(file).properties()) {
        if (entry.getKey().endsWith("_token") && !content(entry.getValue()).isEmpty()) {
          roles.put(entry.getKey(), content(entry.getValue()));
        }
      }
    }
    return roles;
  }

  private static String content(JsonNode token) {
    return token.isTextual() ? token.asText() : token.path("content").asText();
  }
}
