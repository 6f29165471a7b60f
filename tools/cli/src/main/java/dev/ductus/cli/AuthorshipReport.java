package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.FormatMethod;
import dev.ductus.Detection;
import dev.ductus.Evidence;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Support;
import dev.ductus.documents.DocumentFile;
import dev.ductus.evaluation.authorship.Verifier;
import java.util.List;
import java.util.Locale;

/** An authorship detection of one text, in words and as JSON. */
record AuthorshipReport(Detection detection, DocumentFile text) {
  private static final int CANDIDATES_SHOWN = 5;

  Findings findings() {
    return detection.details(Findings.class).orElseThrow();
  }

  private Findings.Candidate best() {
    return findings().candidates().get(0);
  }

  private double log10Lr() {
    return best().log10Lr().asDouble().orElse(0);
  }

  ObjectNode verificationJson() {
    return withDetails(
        JsonNodeFactory.instance
            .objectNode()
            .put("score", Verifier.probability(best().log10Lr()))
            .put("log10Lr", log10Lr())
            .put("verdict", verdict()));
  }

  ObjectNode attributionJson(String file) {
    ObjectNode node = JsonNodeFactory.instance.objectNode().put("file", file);
    ArrayNode candidates = node.putArray("candidates");
    for (Findings.Candidate candidate : findings().candidates()) {
      candidates
          .addObject()
          .put("author", candidate.author())
          .put("probability", candidate.probability())
          .put("log10Lr", candidate.log10Lr().asDouble().orElse(0));
    }
    node.put("noneOfThese", findings().noneOfThese())
        .put("noneProbability", findings().noneProbability());
    node.putObject("prior")
        .put("noneOfThese", findings().nonePrior())
        .put("eachCandidate", eachPrior());
    return withDetails(node);
  }

  private double eachPrior() {
    return (1 - findings().nonePrior()) / findings().candidates().size();
  }

  private ObjectNode withDetails(ObjectNode node) {
    node.put("abstained", detection.abstained());
    findings().abstention().ifPresent(reason -> node.put("reason", reason));
    node.put("reference", findings().reference());
    findings()
        .bounds()
        .ifPresent(b -> node.putArray("log10LrBounds").add(b.lowest()).add(b.highest()));
    CodePoints offsets = new CodePoints(text);
    ArrayNode evidence = node.putArray("evidence");
    for (Evidence item : detection.evidence()) {
      ArrayNode spans =
          evidence
              .addObject()
              .put("description", item.description())
              .put("weight", item.weight())
              .putArray("spans");
      item.spans().forEach(span -> offsets.put(spans.addObject(), span));
    }
    detection.warnings().forEach(node.putArray("warnings")::add);
    return node;
  }

  String verdict() {
    if (detection.abstained()) {
      return "No answer. " + findings().abstention().orElseThrow() + ".";
    }
    Support support = Support.of(log10Lr());
    if (support == Support.INCONCLUSIVE) {
      return "Inconclusive: the style is about as likely from this writer as from someone else.";
    }
    return "The style gives %s support for %s."
        .formatted(support, log10Lr() > 0 ? "the same writer" : "a different writer");
  }

  String verification() {
    if (detection.abstained()) {
      return verdict() + "\n";
    }
    Findings.Bounds bounds = findings().bounds().orElseThrow();
    return verdict()
        + format(
            "\nIt is %.1f times as likely if %s wrote it (log10 ratio %+.2f; the calibration"
                + " supports %+.2f to %+.2f).\n",
            Math.pow(10, Math.abs(log10Lr())),
            log10Lr() > 0 ? "the known writer, and not someone else," : "someone else",
            log10Lr(),
            bounds.lowest(),
            bounds.highest())
        + "\"Someone else\" stands for "
        + findings().reference()
        + ".\n"
        + evidence("For the same writer", true)
        + evidence("For a different writer", false);
  }

  String attribution(String file) {
    StringBuilder out = new StringBuilder(plain(file) + ": ");
    if (detection.abstained()) {
      return out + verdict() + "\n";
    }
    Findings findings = findings();
    String name = plain(best().author());
    if (findings.noneOfThese()) {
      out.append("none of these\n");
    } else {
      out.append(best().probability() > 0.5 ? name : "undecided; the likeliest is " + name)
          .append('\n');
    }
    findings.candidates().stream()
        .limit(CANDIDATES_SHOWN)
        .forEach(
            c -> out.append(format("  %5.1f%%  %s\n", 100 * c.probability(), plain(c.author()))));
    out.append(format("  %5.1f%%  (none of these)\n", 100 * findings.noneProbability()));
    out.append(
        format(
            "Prior: %.3g%% for each of %d candidates, and %.3g%% for someone else, for whom stand"
                + " %s.\n",
            100 * eachPrior(),
            findings.candidates().size(),
            100 * findings.nonePrior(),
            findings.reference()));
    return out + evidence("For " + name, true) + evidence("Against " + name, false);
  }

  private String evidence(String heading, boolean upwards) {
    List<Evidence> side =
        detection.evidence().stream().filter(e -> (e.weight() > 0) == upwards).toList();
    StringBuilder out = new StringBuilder(side.isEmpty() ? "" : "\n" + heading + ":\n");
    side.forEach(e -> out.append(format("  %+.3f  %s\n", e.weight(), plain(e.description()))));
    return out.toString();
  }

  /** Users' text must not drive the terminal. */
  private static String plain(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
