package dev.ductus.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.google.common.collect.ImmutableList;
import dev.ductus.BadInputException;
import dev.ductus.documents.LineReader;
import dev.ductus.documents.LineReader.Line;
import java.util.List;

/** Each line that is not blank is a JSON object, with a text and perhaps an id of any type. */
public final class JsonRecords extends RecordReader {
  private final RecordFields fields;

  public JsonRecords(String name, LineReader lines, RecordFields fields) {
    super(name, lines);
    this.fields = fields;
  }

  @Override
  void accept(Line line) {
    line.fault().ifPresent(fault -> add(TextRecord.failed(place(line), fault)));
    // JSON holds no bare carriage return, so one that is left ends a line.
    line.raw()
        .lines()
        .filter(json -> !json.isBlank())
        .forEach(json -> add(parse(place(line), json)));
  }

  private TextRecord parse(String place, String json) {
    JsonNode object;
    try {
      object = JsonLines.parse(place, json).object();
    } catch (BadInputException e) {
      return TextRecord.failed(place, e);
    }
    List<String> names = ImmutableList.copyOf(object.fieldNames());
    int idField = fields.idAmong(names);
    JsonNode id = idField < 0 ? NullNode.getInstance() : object.get(names.get(idField));
    return fields
        .missingAmong(names)
        .map(missing -> TextRecord.failed(place, id, "has no field '" + missing + "'"))
        .orElseGet(
            () -> {
              String field = names.get(fields.textAmong(names));
              JsonNode text = object.get(field);
              return text.isTextual() || text.isNumber()
                  ? TextRecord.of(place, id, text.asText())
                  : TextRecord.failed(place, id, "has no text in '" + field + "'");
            });
  }
}
