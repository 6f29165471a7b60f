package dev.ductus.formats;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.function.Consumer;

/** A JSON object a line, in any of {@link TextFile}'s encodings, gzipped or not. */
final class JsonLines {
  static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** Keeps every digit of a number, which may be an id. */
  private static final ObjectReader EXACT =
      JSON.reader()
          .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);

  /** One line. Its messages name the file and the line, and never quote it. */
  record Line(String place, JsonNode object) {
    /** Returns a field that is text or a whole number. */
    String text(String field) {
      JsonNode value = object.path(field);
      if (!value.isTextual() && !value.isIntegralNumber()) {
        throw bad("has no text in '" + field + "'");
      }
      return value.asText();
    }

    BadInputException bad(String cause) {
      return new BadInputException(place + ": " + cause);
    }
  }

  private JsonLines() {}

  static boolean matches(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(jsonl|ndjson)(\\.gz)?");
  }

  /** Reads all lines, and throws at the first bad one. */
  static void read(Path file, Consumer<Line> reader) {
    parse(file, TextFile.unpacked(file), reader);
  }

  /** Does as {@link #read(Path, Consumer)} with a file's text. */
  static void parse(Path file, String text, Consumer<Line> reader) {
    parse(
        file,
        text,
        reader,
        error -> {
          throw error;
        });
  }

  /** Reads all lines. A bad one, or one that the reader refuses, goes to {@code errors}. */
  static void read(Path file, Consumer<Line> reader, Consumer<BadInputException> errors) {
    parse(file, TextFile.unpacked(file), reader, errors);
  }

  private static void parse(
      Path file, String text, Consumer<Line> reader, Consumer<BadInputException> errors) {
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      try {
        if (!line.isBlank()) {
          reader.accept(parse(file + ", line " + number, line));
        }
      } catch (BadInputException e) {
        errors.accept(e);
      }
    }
  }

  static Line parse(String place, String line) {
    try {
      JsonNode node = EXACT.readTree(line);
      if (node.isObject()) {
        return new Line(place, node);
      }
    } catch (JacksonException | NumberFormatException e) {
      // Reported below without its cause, whose message quotes the line.
    }
    throw new BadInputException(
        place
            + ": is not one whole JSON object"
            + (line.stripLeading().startsWith("[")
                ? "; write one object a line, not an array"
                : ""));
  }
}
