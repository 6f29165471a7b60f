package dev.ductus.server;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.BadInputException;
import java.io.IOException;

/** Reads and builds JSON trees. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  /** Reads an object. Jackson's messages quote their input, so a failure gives only the place. */
  static ObjectNode read(byte[] body) {
    String place = "";
    try {
      if (MAPPER.readTree(body) instanceof ObjectNode object) {
        return object;
      }
    } catch (IOException e) {
      JsonLocation at = e instanceof JsonProcessingException bad ? bad.getLocation() : null;
      place = at == null ? "" : "; see line " + at.getLineNr() + ", column " + at.getColumnNr();
    }
    throw new BadInputException(
        "The body must be one JSON object in UTF-8, with no field twice" + place);
  }
}
