package dev.ductus.neural;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Python's answers and the tiny random checkpoints, which make_fixtures.py writes. */
public final class Oracle {
  public static final Path FOLDER = Path.of("src/test/resources/oracle");
  public static final String MINILM = "sentence-transformers/all-MiniLM-L6-v2";
  public static final Settings ONLINE = Settings.defaults().withDownloads(true);

  private Oracle() {}

  public static JsonNode answers(String name) {
    try {
      return new ObjectMapper().readTree(FOLDER.resolve(name + ".json").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Model tiny(String name) {
    return Model.open(FOLDER.resolve(name).toString(), Settings.defaults());
  }

  public static float[] floats(JsonNode array) {
    return new ObjectMapper().convertValue(array, float[].class);
  }

  public static int[] ints(JsonNode array) {
    return Streams.stream(array).mapToInt(JsonNode::asInt).toArray();
  }

  public static List<String> texts(JsonNode array) {
    return Streams.stream(array).map(JsonNode::asText).toList();
  }
}
