package dev.ductus.models.tensor;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The list of the files that a large checkpoint is cut into. */
public final class ShardIndex {
  /** Its name in a model's folder. */
  public static final String FILE = "model.safetensors.index.json";

  private static final Pattern SHARD = Pattern.compile("\\w[\\w.-]*\\.safetensors");

  private ShardIndex() {}

  /**
   * Returns the shards' names, sorted. {@code source} names the index in error messages.
   *
   * @throws BadInputException unless there are some, and each is a safetensors file beside it
   */
  public static List<String> names(String source, JsonNode index) {
    Set<String> names = new TreeSet<>();
    index.path("weight_map").forEach(shard -> names.add(shard.asText()));
    if (names.isEmpty()) {
      throw new BadInputException(source + ": names no shard in its weight_map");
    }
    for (String name : names) {
      if (!SHARD.matcher(name).matches()) {
        throw new BadInputException(
            "%s: the shard '%s' is not a safetensors file in the same folder"
                .formatted(source, name));
      }
    }
    return List.copyOf(names);
  }

  /**
   * Returns the shards of an index, sorted, or any other file of weights alone.
   *
   * @throws BadInputException if the index is malformed, or a shard is missing
   */
  public static List<Path> files(Path weights) {
    if (!weights.endsWith(FILE)) {
      return List.of(weights);
    }
    List<Path> shards =
        names(weights.toString(), parse(weights)).stream().map(weights::resolveSibling).toList();
    for (Path shard : shards) {
      if (!Files.isRegularFile(shard)) {
        throw new BadInputException(shard + ": is missing, and " + FILE + " names it as a shard");
      }
    }
    return shards;
  }

  private static JsonNode parse(Path index) {
    try {
      return new ObjectMapper().readTree(Files.readAllBytes(index));
    } catch (JsonProcessingException e) {
      throw new BadInputException(index + ": is not valid JSON; it may be truncated", e);
    } catch (IOException e) {
      throw new BadInputException(index + ": cannot be read: " + e.getClass().getSimpleName(), e);
    }
  }
}
