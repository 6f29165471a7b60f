package dev.ductus.detectors.verifiers.calibration;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.models.WeightsFile;
import dev.ductus.spi.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Curves and ranking weights, each under the key {@code method/reference-kind}.
 *
 * @param ratios the curves
 * @param rankings the weights of a ranker's score and of the log10 ratio, in a softmax
 */
public record Calibration(
    Map<String, CalibrationCurve> ratios, Map<String, List<Double>> rankings) {

  private static final String FORMAT = "ductus-calibration";
  private static final int VERSION = 1;

  public static Calibration builtIn(String method, Context context) {
    String path = "calibration/" + method + ".json";
    return WeightsFile.shipped(
            "authorship/" + path, "detectors/verifiers/" + path, Calibration.class)
        .load(
            context,
            Calibration.class,
            (place, bytes) -> parse(place, new ByteBufferBackedInputStream(bytes)));
  }

  /** Reads the file each time, since a host may train into it again while its toolkit lives. */
  public static Calibration read(Path file, Context context) {
    byte[] content;
    try {
      content = Files.readAllBytes(file);
    } catch (IOException e) {
      throw new BadInputException(file + ": the calibration is missing or cannot be read", e);
    }
    context.recordModel(
        "authorship/user-calibration", Hashing.sha256().hashBytes(content).toString());
    return parse(file.toString(), new ByteArrayInputStream(content));
  }

  private static Calibration parse(String name, InputStream content) {
    JsonNode root;
    try (JsonParser json = new JsonFactory().createParser(content)) {
      root = tree(json, json.nextToken());
    } catch (IOException e) {
      // The cause is left out, because it quotes the file, which may be someone's text.
      throw new BadInputException(name + ": is not a Ductus calibration");
    }
    if (!root.path("format").asText().equals(FORMAT)) {
      throw new BadInputException(name + ": is not a Ductus calibration");
    }
    WeightsFile.checkVersion(name, "a calibration", root.path("version").asText(), VERSION);
    Map<String, CalibrationCurve> ratios = new TreeMap<>();
    for (Map.Entry<String, JsonNode> entry : root.path("ratios").properties()) {
      JsonNode node = entry.getValue();
      List<Double> bounds = numbers(name, node.path("log10Bounds"));
      if (bounds.size() != 2 || bounds.get(0) > 0 || bounds.get(1) < 0) {
        throw damaged(name);
      }
      ratios.put(
          entry.getKey(),
          new CalibrationCurve(
              numbers(name, node.path("weights")),
              bounds.get(0),
              bounds.get(1),
              node.path("sameAuthorTrials").asInt(),
              node.path("otherTrials").asInt()));
    }
    Map<String, List<Double>> rankings = new TreeMap<>();
    root.path("rankings")
        .properties()
        .forEach(e -> rankings.put(e.getKey(), numbers(name, e.getValue())));
    if (rankings.values().stream().anyMatch(weights -> weights.size() != 2)) {
      throw damaged(name);
    }
    return new Calibration(ratios, rankings);
  }

  /** Does as an ObjectMapper, which would take a tenth of a short case's time to set up. */
  private static JsonNode tree(JsonParser json, @Nullable JsonToken first) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    if (first == JsonToken.START_OBJECT) {
      ObjectNode object = nodes.objectNode();
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        object.set(field, tree(json, json.nextToken()));
      }
      return object;
    }
    if (first == JsonToken.START_ARRAY) {
      ArrayNode array = nodes.arrayNode();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        array.add(tree(json, json.currentToken()));
      }
      return array;
    }
    if (first != null && first.isNumeric()) {
      return nodes.numberNode(json.getDecimalValue());
    }
    return nodes.textNode(json.getValueAsString(""));
  }

  private static List<Double> numbers(String name, JsonNode array) {
    List<Double> numbers = new ArrayList<>();
    for (JsonNode number : array) {
      if (!number.isNumber() || Math.abs(number.doubleValue()) > 1e6) {
        throw damaged(name);
      }
      numbers.add(number.doubleValue());
    }
    return numbers;
  }

  private static BadInputException damaged(String name) {
    return new BadInputException(name + ": the calibration is damaged; train it again");
  }

  /** Returns the curve for these inputs. An earlier release's may weigh only the first of them. */
  public Optional<CalibrationCurve> curve(String key, int inputs) {
    return Optional.ofNullable(ratios.get(key))
        .filter(curve -> curve.weights().size() > 2 && curve.weights().size() <= inputs);
  }

  String toJson() {
    ObjectNode root =
        JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("version", VERSION);
    ObjectNode curves = root.putObject("ratios");
    ratios.forEach(
        (key, curve) -> {
          ObjectNode node = curves.putObject(key);
          add(node.putArray("weights"), curve.weights());
          add(node.putArray("log10Bounds"), List.of(curve.lowest(), curve.highest()));
          node.put("sameAuthorTrials", curve.same()).put("otherTrials", curve.different());
        });
    ObjectNode softmax = root.putObject("rankings");
    rankings.forEach((key, weights) -> add(softmax.putArray(key), weights));
    return root.toPrettyString() + "\n";
  }

  private static void add(ArrayNode array, List<Double> numbers) {
    numbers.forEach(n -> array.add(BigDecimal.valueOf(n).round(new MathContext(5)).doubleValue()));
  }
}
