package dev.ductus.formats;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A table of texts in JSON: an object a line, an array of objects or of texts, an object around
 * such an array, or an object that gives each author an array of texts.
 */
final class JsonTable {
  private JsonTable() {}

  static List<CorpusRow> rows(Path file, String content) {
    List<CorpusRow> rows = new ArrayList<>();
    JsonNode root;
    try {
      root = JsonLines.JSON.readTree(content);
    } catch (JacksonException quotesTheText) {
      if (content.stripLeading().matches("(?s)\\[.*|\\{\\h*+\\R.*")) {
        JsonLocation at = quotesTheText.getLocation();
        throw new BadInputException(
            file + (at == null ? "" : ", line " + at.getLineNr()) + ": is not valid JSON");
      }
      JsonLines.parse(file, content, line -> rows.add(row(line.place(), line.object())));
      return rows;
    }
    List<Map.Entry<String, JsonNode>> arrays =
        root.properties().stream().filter(field -> field.getValue().isArray()).toList();
    if (root.isArray()) {
      root.forEach(item -> rows.add(row(file + ", item " + (rows.size() + 1), item)));
    } else if (arrays.isEmpty() || Column.among(names(root)).containsKey(Column.TEXT)) {
      rows.addAll(root.isMissingNode() ? List.of() : List.of(row(file + ", line 1", root)));
    } else {
      for (Map.Entry<String, JsonNode> array : arrays) {
        for (JsonNode item : array.getValue()) {
          CorpusRow row = row(file + ", item " + (rows.size() + 1), item);
          Map<Column, String> fields = new EnumMap<>(Column.class);
          fields.putAll(arrays.size() > 1 ? Map.of(Column.AUTHOR, array.getKey()) : Map.of());
          fields.putAll(row.fields());
          rows.add(new CorpusRow(row.place(), fields, row.file()));
        }
      }
    }
    return rows;
  }

  private static CorpusRow row(String place, JsonNode item) {
    Map<Column, String> fields = new EnumMap<>(Column.class);
    if (item.isTextual()) {
      fields.put(Column.TEXT, item.asText());
    }
    List<String> names = names(item);
    Column.among(names)
        .forEach(
            (column, index) -> {
              JsonNode value = item.path(names.get(index));
              if (value.isValueNode()) {
                fields.put(column, value.isNull() ? "" : value.asText());
              }
            });
    return new CorpusRow(place, fields, Optional.empty());
  }

  private static List<String> names(JsonNode object) {
    return object.properties().stream().map(Map.Entry::getKey).toList();
  }
}
