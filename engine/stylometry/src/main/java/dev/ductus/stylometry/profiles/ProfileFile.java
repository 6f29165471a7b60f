package dev.ductus.stylometry.profiles;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.BadInputException;
import dev.ductus.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A profile as JSON. Sections that this release does not know are kept as they are. */
public final class ProfileFile {
  private static final String FORMAT = "ductus-profile";
  private static final int VERSION = 1;
  private static final Pattern START =
      Pattern.compile("\\s*+\\{(?s:.){0,200}\"format\"\\s*:\\s*\"" + FORMAT + "\"");

  private ProfileFile() {}

  /**
   * Returns whether a file's content starts as a profile does, even if it is damaged further on.
   */
  public static boolean isProfile(String content) {
    return START.matcher(content).lookingAt();
  }

  /** Returns the file's content. Equal profiles give equal content. */
  public static String write(Profile profile) {
    ObjectNode root =
        JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("version", VERSION);
    ObjectNode sections = root.putObject("sections");
    profile
        .sections()
        .forEach(
            (name, section) -> {
              ObjectNode node = sections.putObject(name).put("version", section.version());
              section.attributes().forEach(node.putObject("attributes")::put);
              ObjectNode sums = node.putObject("sums");
              section.sums().forEach((key, sum) -> putNumber(sums, key, sum));
            });
    profile.samples().forEach(root.putArray("samples")::add);
    return root + "\n";
  }

  private static void putNumber(ObjectNode node, String key, double value) {
    if (value == (int) value) {
      node.put(key, (int) value);
    } else {
      node.put(key, value);
    }
  }

  /**
   * Reads a file's content.
   *
   * @param name the file's name, for messages
   * @throws BadInputException if it is damaged, or from a newer release
   */
  public static Profile read(String name, String content) {
    JsonNode root;
    try {
      root =
          new ObjectMapper()
              .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readTree(content);
    } catch (JacksonException e) {
      // The cause is left out because Jackson's message quotes the content.
      JsonLocation at = e.getLocation();
      throw damaged(
          name, "it is not whole JSON" + (at == null ? "" : ", at " + at.offsetDescription()));
    }
    if (!root.path("format").asText().equals(FORMAT) || !root.path("version").isInt()) {
      throw new BadInputException(name + ": is not a Ductus profile");
    }
    int version = root.path("version").intValue();
    if (version != VERSION) {
      throw new BadInputException(
          "%s: is a profile of format %d, and this release reads format %d; upgrade Ductus"
              .formatted(name, version, VERSION));
    }
    Map<String, Profile.Section> sections =
        table(name, root, "sections", n -> n.path("version").isInt(), n -> section(name, n));
    List<String> samples = new ArrayList<>();
    for (JsonNode sample : root.path("samples")) {
      if (!sample.isTextual()) {
        throw damaged(name, "a sample is not text");
      }
      samples.add(sample.textValue());
    }
    return new Profile(sections, samples);
  }

  private static Profile.Section section(String name, JsonNode node) {
    return new Profile.Section(
        node.path("version").intValue(),
        table(name, node, "attributes", JsonNode::isTextual, JsonNode::textValue),
        table(
            name,
            node,
            "sums",
            sum -> sum.isNumber() && Math.abs(sum.doubleValue()) < 1e100,
            JsonNode::doubleValue));
  }

  private static <T> Map<String, T> table(
      String name,
      JsonNode parent,
      String field,
      Predicate<JsonNode> valid,
      Function<JsonNode, T> convert) {
    if (!parent.path(field).isObject()) {
      throw damaged(name, "'" + field + "' is missing");
    }
    Map<String, T> table = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : parent.path(field).properties()) {
      if (!valid.test(entry.getValue())) {
        throw damaged(name, "'" + field + "' holds a value of the wrong kind");
      }
      table.put(entry.getKey(), convert.apply(entry.getValue()));
    }
    return table;
  }

  private static BadInputException damaged(String name, String cause) {
    return new BadInputException(name + ": the profile is damaged: " + cause);
  }
}
