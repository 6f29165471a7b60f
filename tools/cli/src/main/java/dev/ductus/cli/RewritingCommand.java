package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that rewrite a text share: its input, its locks and how a result is shown. */
abstract class RewritingCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The text; - is standard input.")
  @Nullable Path file;

  @Option(names = "--protect", paramLabel = "PHRASE", description = "Never change this phrase.")
  List<String> protect = new ArrayList<>();

  @Option(names = "--strict", description = "Withhold a partial or refused rewrite, and exit 4.")
  boolean strict;

  final Document locked(Document document) {
    return protect.stream().reduce(document, Document::protect, (a, b) -> b);
  }

  final boolean isWithheld(Result result) {
    return strict
        && (result.status() == Result.Status.PARTIAL || result.status() == Result.Status.REFUSED);
  }

  /** Says on standard error whatever the text itself does not show. */
  final void announce(String name, Result result) {
    result.warnings().forEach(warning -> warn(name + ": " + warning));
    result.refusal().ifPresent(reason -> warn(name + ": left unchanged, because " + reason));
    if (result.status() == Result.Status.PARTIAL) {
      warn(name + ": only partly done; passages left untreated: " + result.untreated().size());
    }
    if (isWithheld(result)) {
      err().println("ductus: " + name + ": withheld by --strict");
    }
  }

  /** Writes the text as its input was saved, so that no edit means the same bytes. */
  final int write(TextFile input, Result result, ObjectNode report) {
    if (json) {
      print(report);
    } else if (!isWithheld(result)) {
      out().writeBytes(input.encode(result.text()));
    }
    return isWithheld(result) ? WITHHELD : OK;
  }

  final ObjectNode toJson(Result result) {
    Document output = result.output();
    CodePoints offsets = new CodePoints(output.source());
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    root.put("text", isWithheld(result) ? null : result.text());
    root.put("status", result.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    ArrayNode edits = root.putArray("edits");
    for (Change change : isWithheld(result) ? List.<Change>of() : output.changes()) {
      offsets
          .put(edits.addObject(), change.source())
          .put("replacement", change.target().of(output.text()))
          .put(
              "reason",
              change.reasons().stream().map(Reason::toString).collect(Collectors.joining("; ")));
    }
    ArrayNode untreated = root.putArray("untreated");
    result.untreated().forEach(span -> offsets.put(untreated.addObject(), span));
    ArrayNode warnings = root.putArray("warnings");
    result.warnings().forEach(warnings::add);
    result.refusal().ifPresent(reason -> warnings.add("Left unchanged, because " + reason));
    ArrayNode provenance = root.putArray("provenance");
    result.provenance().forEach(step -> provenance.add(Reports.provenance(step)));
    return root;
  }
}
