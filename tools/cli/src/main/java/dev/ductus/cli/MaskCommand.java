package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.PanMasking;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus mask}. */
@AutoService(Subcommand.class)
@Command(
    name = "mask",
    description =
        "Turns a writer's habits around. It lowers the risk; it cannot make you anonymous.",
    footer = {
      "%nExamples:",
      "  ductus mask letter.txt --author my-other-writing/",
      "  ductus mask letter.docx -o masked.docx --html report.html",
      "  ductus mask -i drafts/ -o masked/ --resume --timeout 60"
    })
public final class MaskCommand extends RewritingCommand {
  @Option(names = "--author", paramLabel = "PATH", description = "Your other texts, or a profile.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--strength",
      paramLabel = "light|balanced|strong",
      description = "How much fluency to spend.")
  @Nullable String strength;

  @Option(
      names = "--method",
      paramLabel = "ID[:KEY=VALUE,...]",
      description = "default, paper, or any transformer.")
  String method = "default";

  @Option(
      names = "--redact",
      split = ",",
      paramLabel = "KIND",
      description =
          "Blank out each name, sign-off, contact, link-parameter, look-alike, misspelling or"
              + " topic-word.")
  List<String> redact = new ArrayList<>();

  @Option(names = "--review", description = "Accept or reject each edit, on standard input.")
  boolean review;

  private @Nullable RiskReport risk;

  @Override
  int run(Toolkit kit) {
    if (review && (file == null || file.toString().equals("-"))) {
      throw new BadInputException("--review reads your answers from standard input: name a FILE");
    }
    Transformer masker = masker(kit);
    if (batch != null && PanMasking.holdsProblems(batch)) {
      return maskProblems(kit, masker, batch, batchOutput());
    }
    Author author = KnownTexts.read(known, inputs());
    risk = new RiskReport(kit, author);
    List<Transformer> steps = steps(kit, masker, author);
    if (review || steps.size() > 1 || !masker.provenance().id().equals("mask")) {
      steps.add(new RiskStep(kit, author, OperatorName.parse(method).options()));
    }
    Pipeline pipeline = Pipeline.of(steps);
    return rewrite(
        kit, review ? pipeline.reviewedBy(new ReviewPrompt(answers(), err())) : pipeline);
  }

  private List<Transformer> steps(Toolkit kit, Transformer masker, Author author) {
    List<Transformer> steps = new ArrayList<>(List.of(masker.fit(author)));
    if (!redact.isEmpty()) {
      steps.add(
          kit.transformer("redact", Options.of("kinds", String.join("+", redact))).fit(author));
    }
    return steps;
  }

  @Override
  void announce(String name, Result result) {
    super.announce(name, result);
    if (risk != null && !isBatch() && result.refusal().isEmpty()) {
      risk.lines(result).forEach(err()::println);
    }
  }

  @Override
  void describe(Result result, ObjectNode report) {
    if (risk != null) {
      risk.addTo(report, result, !isWithheld(result));
    }
  }

  @Override
  DocumentFile prepare(DocumentFile input) {
    return input.scrubbed();
  }

  private Transformer masker(Toolkit kit) {
    OperatorName name = OperatorName.parse(method);
    Options options = strength == null ? name.options() : name.options().with("strength", strength);
    return kit.transformer(
        switch (name.id()) {
          case "default" -> "mask";
          case "paper" -> "mask-paper";
          default -> name.id();
        },
        options);
  }

  private int maskProblems(Toolkit kit, Transformer masker, Path input, Path answers) {
    if (!known.isEmpty()) {
      throw new BadInputException("PAN's problems bring their own known texts: drop --author");
    }
    return new BatchRun(this, kit.settings())
        .over(
            PanMasking.problems(input),
            problem -> answers.resolve(problem.getFileName()).resolve(PanMasking.ANSWER),
            problem -> answer(kit, masker, problem));
  }

  private Optional<byte[]> answer(Toolkit kit, Transformer masker, Path problem) {
    Path original = problem.resolve(PanMasking.ORIGINAL);
    Document document = locked(read(original).document());
    Author author = KnownTexts.readUsable(PanMasking.known(problem), this::warn);
    Result result = Pipeline.of(steps(kit, masker, author)).apply(document);
    announce(original.toString(), result);
    return isWithheld(result)
        ? Optional.empty()
        : Optional.of(
            PanMasking.answer(result, kit.analyzer().sentenceSpans(document)).getBytes(UTF_8));
  }
}
