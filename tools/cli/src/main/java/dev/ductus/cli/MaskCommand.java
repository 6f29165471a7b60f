package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  @Override
  int run(Toolkit kit) {
    Transformer masker = masker(kit);
    if (batch != null && PanMasking.holdsProblems(batch)) {
      return maskProblems(kit, masker, batch, batchOutput());
    }
    return rewrite(kit, Pipeline.of(masker.fit(KnownTexts.read(known, inputs()))));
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
    Result result = Pipeline.of(masker.fit(author)).apply(document);
    announce(original.toString(), result);
    return isWithheld(result)
        ? Optional.empty()
        : Optional.of(
            PanMasking.answer(result, kit.analyzer().sentenceSpans(document)).getBytes(UTF_8));
  }
}
