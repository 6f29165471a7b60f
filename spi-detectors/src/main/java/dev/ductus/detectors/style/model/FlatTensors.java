package dev.ductus.detectors.style.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A safetensors file of one-dimensional F32 and I32 tensors. The neural module has a fuller reader,
 * but the classic encoder must load without it.
 */
final class FlatTensors {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String METADATA = "__metadata__";

  private final String name;
  private final JsonNode header;
  private final ByteBuffer data;

  FlatTensors(String name, byte[] bytes) {
    this.name = name;
    long length = bytes.length < 8 ? -1 : ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getLong();
    if (length < 2 || length > bytes.length - 8) {
      throw damaged("its header does not fit the file");
    }
    try {
      header = JSON.readTree(bytes, 8, (int) length);
    } catch (IOException e) {
      throw damaged("its header is not JSON");
    }
    data = ByteBuffer.wrap(bytes).position(8 + (int) length).slice();
  }

  static byte[] write(
      Map<String, String> metadata, Map<String, float[]> floats, Map<String, int[]> ints) {
    int size =
        floats.values().stream().mapToInt(values -> values.length).sum()
            + ints.values().stream().mapToInt(values -> values.length).sum();
    ByteBuffer data = ByteBuffer.allocate(4 * size).order(LITTLE_ENDIAN);
    ObjectNode header = JSON.createObjectNode();
    metadata.forEach(header.putObject(METADATA)::put);
    floats.forEach((key, v) -> reserve(header, key, "F32", v.length, data).asFloatBuffer().put(v));
    ints.forEach((key, v) -> reserve(header, key, "I32", v.length, data).asIntBuffer().put(v));
    byte[] json = header.toString().getBytes(UTF_8);
    byte[] padding = " ".repeat(-json.length & 7).getBytes(UTF_8);
    int length = json.length + padding.length;
    ByteBuffer file = ByteBuffer.allocate(8 + length + 4 * size).order(LITTLE_ENDIAN);
    return file.putLong(length).put(json).put(padding).put(data.array()).array();
  }

  private static ByteBuffer reserve(
      ObjectNode header, String key, String type, int count, ByteBuffer data) {
    int start = data.position();
    ObjectNode tensor = header.putObject(key).put("dtype", type);
    tensor.putArray("shape").add(count);
    tensor.putArray("data_offsets").add(start).add(start + 4 * count);
    return data.position(start + 4 * count).slice(start, 4 * count).order(LITTLE_ENDIAN);
  }

  String text(String key) {
    JsonNode value = header.path(METADATA).path(key);
    if (!value.isTextual()) {
      throw damaged("it lacks '" + key + "'");
    }
    return value.asText();
  }

  int number(String key) {
    Integer number = Ints.tryParse(text(key));
    if (number == null) {
      throw damaged("'" + key + "' is not a number");
    }
    return number;
  }

  int size(String key) {
    return bytes(key, "F32").remaining() / 4;
  }

  float[] floats(String key, int count) {
    if (size(key) != count) {
      throw damaged("'" + key + "' has the wrong size");
    }
    float[] values = new float[count];
    bytes(key, "F32").asFloatBuffer().get(values);
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw damaged("'" + key + "' is not finite");
      }
    }
    return values;
  }

  int[] ints(String key) {
    ByteBuffer bytes = bytes(key, "I32");
    int[] values = new int[bytes.remaining() / 4];
    bytes.asIntBuffer().get(values);
    return values;
  }

  private ByteBuffer bytes(String key, String type) {
    JsonNode tensor = header.path(key);
    int begin = tensor.path("data_offsets").path(0).asInt(-1);
    int end = tensor.path("data_offsets").path(1).asInt(-1);
    if (!tensor.path("dtype").asText().equals(type) || begin < 0 || end < begin) {
      throw damaged("it lacks '" + key + "'");
    }
    if (end > data.capacity()) {
      throw damaged("it is cut short");
    }
    return data.slice(begin, end - begin).order(LITTLE_ENDIAN);
  }

  private BadInputException damaged(String why) {
    return new BadInputException(name + ": is not a style model: " + why);
  }
}
