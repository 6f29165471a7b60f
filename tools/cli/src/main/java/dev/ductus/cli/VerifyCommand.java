package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.formats.OverwriteGuard;
import dev.ductus.jobs.Verification;
import dev.ductus.jobs.VerificationReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
public final class VerifyCommand extends JobCommand {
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
      return known.isEmpty() ? problems(kit, input, output) : folder(kit, input, output);
    }
    if (known.isEmpty()) {
      throw new BadInputException("Give --known PATH after the questioned file, or -i DIR -o DIR");
    }
    Verification job = job(kit).withKnown(known, files());
    Stream.of(record, html)
        .filter(Objects::nonNull)
        .forEach(new OverwriteGuard(job.filesRead())::check);
    VerificationReport report = announced(job.verify(open(file)));
    if (record != null) {
      save(record, job.record(report).toJson());
    }
    if (html != null) {
      save(html, report.toHtml());
    }
    show(() -> report.toJson(job.record(report)), report::toText);
    return OK;
  }

  private Verification job(Toolkit kit) {
    Verification job = Verification.of(kit, method.name());
    return method.reference == null ? job : job.withReference(method.reference, files());
  }

  private VerificationReport announced(VerificationReport report) {
    String name = report.text().name();
    report.findings().abstention().ifPresent(why -> warn(name + ": no answer. " + why));
    report.detection().warnings().forEach(warning -> warn(name + ": " + warning));
    return report;
  }

  private int folder(Toolkit kit, Path from, Path to) {
    if (Verification.holdsProblems(from)) {
      throw new BadInputException("PAN's problems bring their own known texts: drop --known");
    }
    Verification job = job(kit).withKnown(known, files());
    return answerAll(kit, from, to, text -> announced(job.verify(text)));
  }

  private int problems(Toolkit kit, Path from, Path to) {
    if (!alone && method.reference == null && Verification.holdsProblems(from)) {
      err().println("The batch's other problems serve as the reference; --alone turns that off.");
    }
    Verification.Answers answers = job(kit).solve(from, to, alone, files());
    int status = listFailures(answers.failures());
    err().print(answers.toText());
    show(answers, () -> "");
    return status;
  }
}
