package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.auto.service.AutoService;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.evaluation.authorship.Verifier;
import dev.ductus.formats.PanVerification;
import dev.ductus.formats.PanVerification.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code verify}. */
@AutoService(Subcommand.class)
@Command(
    name = "verify",
    description = "Weighs whether the writer of the known texts wrote a questioned one.",
    footer = {
      "Examples:",
      "  ductus verify note.txt --known letters/ --reference other-letters/",
      "  ductus verify -i problems/ -o answers/"
    })
public final class VerifyCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The questioned text.")
  Path file = Path.of("-");

  @Option(
      names = "--known",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Texts by one writer, their profile, or folders of either.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Save a record for 'ductus repeat'.")
  @Nullable Path record;

  @Option(
      names = "-i",
      paramLabel = "DIR",
      description = "A batch: in one of PAN's layouts, or with --known any folder of texts.")
  @Nullable Path input;

  @Option(names = "-o", paramLabel = "DIR", description = "The folder for a batch's answers.")
  @Nullable Path output;

  @Option(names = "--alone", description = "Do not use a batch's other problems as the reference.")
  boolean alone;

  @Option(names = "--html", paramLabel = "FILE", description = "Save a report of the evidence.")
  @Nullable Path html;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  boolean isBatch() {
    return input != null && !known.isEmpty();
  }

  @Override
  int run(Toolkit kit) {
    if (input != null || output != null) {
      if (input == null
          || output == null
          || record != null
          || html != null
          || !file.toString().equals("-")) {
        throw new BadInputException("A batch takes -i and -o, and no FILE, --record or --html");
      }
      return known.isEmpty() ? batch(kit, input, output) : folder(kit, input, output);
    }
    if (known.isEmpty()) {
      throw new BadInputException("Give --known PATH after the questioned file, or -i DIR -o DIR");
    }
    AuthorshipCase examination = new AuthorshipCase(kit, method, false, known, inputs());
    DocumentFile text = open(file);
    AuthorshipReport report = announced(examination.examine(file, text), text);
    if (record != null) {
      examination.save(record);
    }
    if (html != null) {
      save(html, VerificationPage.of(report).html());
    }
    if (json) {
      print(report.verificationJson().set("record", examination.record()));
    } else {
      out().print(report.verification());
    }
    return OK;
  }

  private AuthorshipReport announced(Detection detection, DocumentFile text) {
    AuthorshipReport report = new AuthorshipReport(detection, text);
    report.findings().abstention().ifPresent(why -> warn(text.name() + ": no answer. " + why));
    detection.warnings().forEach(warning -> warn(text.name() + ": " + warning));
    return report;
  }

  private int folder(Toolkit kit, Path from, Path to) {
    if (PanVerification.holdsProblems(from)) {
      throw new BadInputException("PAN's problems bring their own known texts: drop --known");
    }
    AuthorshipCase examination = new AuthorshipCase(kit, method, false, known, inputs());
    return new BatchRun(this, kit.settings())
        .toJson(from, to, text -> announced(examination.judge(text), text).verificationJson());
  }

  private int batch(Toolkit kit, Path from, Path to) {
    List<String> failures = new ArrayList<>();
    List<Problem> problems = PanVerification.read(from, failures::add);
    if (!alone && method.reference == null) {
      err().println("The batch's other problems serve as the reference; --alone turns that off.");
    }
    List<Detection> detections =
        Verifier.run(method.forBatch(kit, problems, alone, this::warn), problems, kit.settings());
    Map<String, Double> answers = new LinkedHashMap<>();
    Multiset<String> warnings = LinkedHashMultiset.create();
    for (int i = 0; i < problems.size(); i++) {
      String id = problems.get(i).id();
      Score score = detections.get(i).score(Verifier.KNOWN);
      answers.put(id, Verifier.answer(score));
      if (score instanceof Score.Abstention abstention) {
        warn(id + ": no answer. " + abstention.reason());
      }
      warnings.addAll(detections.get(i).warnings());
    }
    for (Multiset.Entry<String> warning : warnings.entrySet()) {
      List<String> ids =
          IntStream.range(0, problems.size())
              .filter(i -> detections.get(i).warnings().contains(warning.getElement()))
              .limit(5)
              .mapToObj(i -> problems.get(i).id())
              .toList();
      String more =
          warning.getCount() > ids.size()
              ? " and " + (warning.getCount() - ids.size()) + " more"
              : "";
      warn(String.join(", ", ids) + more + ": " + warning.getElement());
    }
    Path written = PanVerification.write(from, to, answers);
    failures.forEach(failure -> err().println("failed: " + failure));
    long unanswered = answers.values().stream().filter(score -> score == 0.5).count();
    err()
        .println(
            "%s: %d problems, of which %d score 0.5 (no answer, or a ratio within %s of 1)"
                .formatted(written, answers.size(), unanswered, Verifier.LEAST_RATIO));
    if (json) {
      print(
          JsonNodeFactory.instance
              .objectNode()
              .put("answers", written.toString())
              .put("problems", answers.size())
              .put("unanswered", unanswered)
              .put("failed", failures.size()));
    }
    return failures.isEmpty() ? OK : SOME_ITEMS_FAILED;
  }
}
