package dev.ductus.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command {@code repeat}. */
@AutoService(Subcommand.class)
@Command(
    name = "repeat",
    description =
        "Runs a recorded case again, from the same working folder. Exits 1 if an input, a model or"
            + " a result differs.")
public final class RepeatCommand extends Subcommand {
  /** Processors and models' runtimes may round differently. */
  private static final double TOLERANCE = 1e-4;

  @Parameters(paramLabel = "RECORD", description = "A file from --record of verify or attribute.")
  Path file;

  @Override
  int run(Toolkit kit) {
    JsonNode before = parse();
    Settings settings =
        kit.settings()
            .withSeed(before.path("seed").asLong())
            .withClassic(before.path("classic").asBoolean());
    JsonNode after;
    try (Toolkit recorded = Toolkit.load(settings)) {
      after = again(recorded, before);
    }
    if (!after.path("ductus").equals(before.path("ductus"))) {
      warn("The record is from another release of Ductus");
    }
    List<String> differences = new ArrayList<>();
    for (String part : List.of("inputs", "models", "results")) {
      compare(part, before.path(part), after.path(part), differences);
    }
    if (json) {
      ObjectNode node =
          JsonNodeFactory.instance.objectNode().put("repeated", differences.isEmpty());
      differences.forEach(node.putArray("differences")::add);
      print(node.set("record", after));
    } else if (differences.isEmpty()) {
      out().println("Repeated: the inputs, models and results are those of the record.");
    } else {
      differences.forEach(difference -> out().println("Differs: " + difference));
    }
    return differences.isEmpty() ? OK : FAILED;
  }

  private JsonNode parse() {
    JsonNode root;
    try {
      root = new ObjectMapper().readTree(TextFile.read(file).text());
    } catch (JacksonException e) {
      throw new BadInputException(file + ": is not a case record");
    }
    // The output of 'verify --json' holds a record too.
    JsonNode record = root.has("record") ? root.path("record") : root;
    if (!record.path("format").asText().equals(AuthorshipCase.FORMAT)
        || record.path("known").isEmpty()) {
      throw new BadInputException(file + ": is not a case record");
    }
    if (record.path("version").asInt() != AuthorshipCase.VERSION) {
      throw new BadInputException(
          "%s: is a record of version %d, and this release reads version %d; upgrade Ductus"
              .formatted(file, record.path("version").asInt(), AuthorshipCase.VERSION));
    }
    return record;
  }

  private JsonNode again(Toolkit kit, JsonNode record) {
    AuthorshipOptions options = new AuthorshipOptions();
    options.method = record.path("method").asText();
    record
        .path("options")
        .properties()
        .forEach(e -> options.options.put(e.getKey(), e.getValue().asText()));
    options.reference = record.has("reference") ? Path.of(record.path("reference").asText()) : null;
    List<Path> known = new ArrayList<>();
    record.path("known").forEach(path -> known.add(Path.of(path.asText())));
    boolean attribute = record.path("task").asText().equals("attribute");
    AuthorshipCase examination = new AuthorshipCase(kit, options, attribute, known, inputs());
    for (JsonNode result : record.path("results")) {
      Path questioned = Path.of(result.path("file").asText());
      examination.examine(questioned, open(questioned));
    }
    return examination.record();
  }

  private static void compare(String place, JsonNode before, JsonNode after, List<String> found) {
    if (before.isObject() && after.isObject()) {
      Set<String> names = new TreeSet<>();
      before.fieldNames().forEachRemaining(names::add);
      after.fieldNames().forEachRemaining(names::add);
      names.forEach(
          name -> compare(place + ", " + name, before.path(name), after.path(name), found));
    } else if (before.isArray()) {
      for (int i = 0; i < before.size(); i++) {
        compare(
            place + ", " + after.path(i).path("file").asText(),
            before.path(i),
            after.path(i),
            found);
      }
    } else if ((before.isNumber() && after.isNumber())
        ? Math.abs(before.doubleValue() - after.doubleValue()) > TOLERANCE
        : !before.equals(after)) {
      found.add(place);
    }
  }
}
