package dev.ductus.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Deadline;
import dev.ductus.Evidence;
import dev.ductus.Provenance;
import dev.ductus.Score;
import dev.ductus.documents.LimitException;
import java.util.List;
import java.util.Locale;

/** The API's values as JSON and as words. */
final class Reports {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private Reports() {}

  /** Returns the value, or null for an abstention. */
  static JsonNode value(Score score) {
    return score instanceof Score.Value v ? NODES.numberNode(v.value()) : NODES.nullNode();
  }

  static String words(Score score) {
    return score instanceof Score.Abstention abstention
        ? "no answer: " + abstention.reason()
        : String.format(Locale.ROOT, "%.3f", score.asDouble().orElseThrow());
  }

  static ArrayNode evidence(List<Evidence> evidence, CodePoints offsets) {
    ArrayNode items = NODES.arrayNode();
    for (Evidence item : evidence) {
      ArrayNode spans =
          items
              .addObject()
              .put("label", item.label())
              .put("description", item.description())
              .put("weight", item.weight())
              .putArray("spans");
      item.spans().forEach(span -> offsets.put(spans.addObject(), span));
    }
    return items;
  }

  static ObjectNode provenance(Provenance provenance) {
    ObjectNode node =
        NODES
            .objectNode()
            .put("id", provenance.id())
            .put("version", provenance.version())
            .put("seed", provenance.seed());
    provenance.options().values().forEach(node.putObject("options")::put);
    provenance.models().forEach(node.putObject("models")::put);
    ArrayNode parts = node.putArray("parts");
    provenance.parts().forEach(part -> parts.add(provenance(part)));
    return node;
  }

  /** Words a failure on one line, with the remedy that the command line offers. */
  static String explain(Throwable error) {
    if (error instanceof OutOfMemoryError) {
      return "out of memory; allow more, as in DUCTUS_JAVA_OPTS=-Xmx8g";
    }
    String message = printable(String.valueOf(error.getMessage()));
    if (error instanceof LimitException past) {
      return message + "; to raise it, add --limit " + past.limit() + "=N";
    }
    return error instanceof Deadline.ExceededException ? message + " (--timeout)" : message;
  }

  /** Makes a user's text safe to show on one line of a terminal. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ");
  }
}
