package dev.ductus.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.ductus.BadInputException;
import java.util.Optional;

/**
 * One text of a stream: a line, a row or a JSON object.
 *
 * @param place the file and the line on which it starts, for messages
 * @param id its id as it was written, or JSON's null
 * @param text its text, which is empty if it has a fault
 * @param fault why it cannot be used
 */
public record TextRecord(
    String place, JsonNode id, String text, Optional<BadInputException> fault) {
  static TextRecord of(String place, JsonNode id, String text) {
    return new TextRecord(place, id, text, Optional.empty());
  }

  static TextRecord failed(String place, BadInputException fault) {
    return new TextRecord(place, NullNode.getInstance(), "", Optional.of(fault));
  }

  /** Returns this record with a fault in place of its text. */
  public TextRecord failing(String cause) {
    return new TextRecord(place, id, "", Optional.of(new BadInputException(place + ": " + cause)));
  }

  static TextRecord failed(String place, JsonNode id, String cause) {
    return of(place, id, "").failing(cause);
  }

  @Override
  public String toString() {
    return place;
  }
}
