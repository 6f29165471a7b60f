package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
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

  static Collection<Added> read(ModelFiles files, JsonNode json, Map<String, Integer> vocabulary) {
    Set<String> markers = new HashSet<>(roles(files).values());
    for (String file : CONFIGS) {
      JsonNode config = files.json(file);
      config.path("additional_special_tokens").forEach(token -> markers.add(content(token)));
      config.path("extra_special_tokens").forEach(token -> markers.add(content(token)));
    }
    Map<String, Added> found = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> entry : files.json("added_tokens.json").properties()) {
      String content = entry.getKey();
      JsonNode id = entry.getValue();
      found.put(content, new Added(id.asInt(-1), content, markers.contains(content), id));
    }
    for (JsonNode token : json.path("added_tokens")) {
      add(found, token.path("id").asInt(-1), token, markers);
    }
    JsonNode byId = files.json("tokenizer_config.json").path("added_tokens_decoder");
    for (Map.Entry<String, JsonNode> entry : byId.properties()) {
      int id = Objects.requireNonNullElse(Ints.tryParse(entry.getKey()), -1);
      add(found, id, entry.getValue(), markers);
    }
    for (String marker : markers) {
      Integer id = vocabulary.get(marker);
      if (id != null) {
        found.putIfAbsent(marker, new Added(id, marker, true, byId.path(marker)));
      }
    }
    return found.values();
  }

  private static void add(Map<String, Added> found, int id, JsonNode token, Set<String> markers) {
    String content = content(token);
    if (token.path("special").asBoolean()) {
      markers.add(content);
    }
    found.put(content, new Added(id, content, markers.contains(content), token));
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
