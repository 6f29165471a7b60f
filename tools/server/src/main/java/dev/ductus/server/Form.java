package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Profile;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.Format;
import dev.ductus.jobs.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * A request's fields, by type. A null is no value, one value stands for a list of one, and a string
 * for the number or switch that it spells, since a multipart form can say no better.
 */
final class Form {
  private static final Option<Format> FORMAT = Option.choice("format", Format.TEXT, "");
  private static final int LONGEST_NAME = 255;

  private final ObjectNode values;
  private final DocumentReader reader;
  private final List<String> warnings = new ArrayList<>();

  /** Refuses a field that the route does not take, since it may be a safeguard that is misspelt. */
  Form(Route route, ObjectNode values, DocumentReader reader) {
    this.values = values;
    this.reader = reader;
    List<String> names = route.fields().stream().map(Field::name).toList();
    for (Map.Entry<String, JsonNode> given : values.properties()) {
      String name = given.getKey();
      if (!names.contains(name)) {
        String shown = name.matches("[\\w-]{1,20}") ? "'" + name + "'" : "of that name";
        throw new BadInputException(
            "%s has no field %s; it has %s"
                .formatted(route.path(), shown, String.join(", ", names)));
      }
    }
    for (Field field : route.required()) {
      if (!has(field)) {
        throw new BadInputException(route.path() + " needs the field '" + field.name() + "'");
      }
    }
  }

  /** Returns what the command line would have said while it read the texts. */
  List<String> warnings() {
    return warnings;
  }

  /** Adds to the warnings, unless it has been said of a file. */
  void warn(String warning) {
    if (warnings.stream().noneMatch(said -> said.endsWith(warning))) {
      warnings.add(warning);
    }
  }

  boolean has(Field field) {
    JsonNode value = values.path(field.name());
    return value.isContainerNode() ? !value.isEmpty() : values.hasNonNull(field.name());
  }

  Optional<String> string(Field field) {
    return has(field) ? Optional.of(scalar(field, only(field))) : Optional.empty();
  }

  String[] strings(Field field) {
    return all(field).stream().map(value -> scalar(field, value)).toArray(String[]::new);
  }

  boolean flag(Field field) {
    String value = string(field).orElse("false");
    check(value.equals("true") || value.equals("false"), field);
    return value.equals("true");
  }

  Optional<Integer> integer(Field field) {
    Optional<Integer> number = string(field).map(Ints::tryParse);
    check(number.isPresent() == has(field), field);
    return number;
  }

  /** Returns an object's fields, in order. */
  Map<String, JsonNode> entries(Field field) {
    check(!has(field) || values.path(field.name()).isObject(), field);
    Map<String, JsonNode> entries = new LinkedHashMap<>();
    values.path(field.name()).properties().forEach(e -> entries.put(e.getKey(), e.getValue()));
    return entries;
  }

  /** Returns an object's fields as text, with a list's items joined by {@code +}. */
  Options options(Field field) {
    return new Options(
        Maps.transformValues(
            entries(field),
            list ->
                listed(list).stream().map(v -> scalar(field, v)).collect(Collectors.joining("+"))));
  }

  DocumentFile text(Field field) {
    return read(field, field.name(), only(field), inFormat()::open);
  }

  List<DocumentFile> texts(Field field) {
    return readAll(field, field.name(), all(field), inFormat()::open);
  }

  /** Returns {@link Author#UNKNOWN} if there is no such field. */
  Author author(Field field) {
    return author(field, field.name(), all(field));
  }

  Corpus corpus(Field field) {
    Map<String, Author> authors = new LinkedHashMap<>();
    entries(field).forEach((name, texts) -> authors.put(name, author(field, name, listed(texts))));
    return new Corpus(authors);
  }

  private Author author(Field field, String label, List<JsonNode> texts) {
    List<Document> documents = new ArrayList<>();
    Profile profile = Profile.EMPTY;
    for (Author part : readAll(field, label, texts, InputFiles.of(reader, warnings::add)::author)) {
      documents.addAll(part.documents());
      profile = profile.plus(part.profile());
    }
    return new Author(documents, profile);
  }

  private InputFiles inFormat() {
    DocumentReader chosen =
        string(Field.FORMAT)
            .map(name -> reader.withFormat(Options.of(FORMAT.name(), name).get(FORMAT)))
            .orElse(reader);
    return InputFiles.of(chosen, warnings::add);
  }

  private static <T> List<T> readAll(
      Field field, String label, List<JsonNode> texts, BiFunction<String, InputStream, T> opener) {
    List<T> read = new ArrayList<>();
    for (JsonNode text : texts) {
      read.add(read(field, label + " " + (read.size() + 1), text, opener));
    }
    return read;
  }

  /** A file's name only labels it and tells its format. Nothing is ever opened by that name. */
  private static <T> T read(
      Field field, String label, JsonNode text, BiFunction<String, InputStream, T> opener) {
    String name = text.path("name").asText("");
    check(name.length() <= LONGEST_NAME, field);
    return opener.apply(
        name.isEmpty() ? label : name, new ByteArrayInputStream(content(field, text)));
  }

  private static byte[] content(Field field, JsonNode text) {
    if (text.isTextual()) {
      if (!UTF_8.newEncoder().canEncode(text.textValue())) {
        throw new BadInputException("'" + field.name() + "' holds half of a surrogate pair");
      }
      return text.textValue().getBytes(UTF_8);
    }
    try {
      byte[] bytes = text.path("base64").binaryValue();
      if (bytes != null) {
        return bytes;
      }
    } catch (IOException quotesTheContent) {
      throw mistyped(field);
    }
    throw mistyped(field);
  }

  private List<JsonNode> all(Field field) {
    return has(field) ? listed(values.path(field.name())) : List.of();
  }

  private JsonNode only(Field field) {
    List<JsonNode> all = all(field);
    if (all.size() != 1) {
      throw new BadInputException("'" + field.name() + "' takes one value");
    }
    return all.get(0);
  }

  private static List<JsonNode> listed(JsonNode value) {
    return value.isArray() ? ImmutableList.copyOf(value) : List.of(value);
  }

  private static String scalar(Field field, JsonNode value) {
    check(value.isValueNode() && !value.isNull(), field);
    return value.asText();
  }

  static void check(boolean wellTyped, Field field) {
    if (!wellTyped) {
      throw mistyped(field);
    }
  }

  static BadInputException mistyped(Field field) {
    return new BadInputException("'" + field.name() + "' must be " + field.shape().expected);
  }
}
