package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanMasking;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus mask}. */
@AutoService(Subcommand.class)
@Command(
    name = "mask",
    description =
        "Turns a writer's habits around. It lowers the risk; it cannot make you anonymous.",
    footer = "%nExample: ductus mask letter.txt --author my-other-writing/")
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

  @Option(names = "-i", paramLabel = "DIR", description = "A batch in PAN's layout.")
  @Nullable Path batch;

  @Option(names = "-o", paramLabel = "DIR", description = "Where the batch's answers go.")
  @Nullable Path answers;

  @Override
  int run(Toolkit kit) {
    Transformer masker = masker(kit);
    if (batch != null || answers != null) {
      if (batch == null || answers == null || file != null || !known.isEmpty()) {
        throw new BadInputException("A batch takes both -i and -o, and neither FILE nor --author");
      }
      return maskBatch(kit, masker, batch, answers);
    }
    TextFile input = read(file);
    Document document = locked(input.document());
    Author author = KnownTexts.read(known, this::warn);
    Result result = Pipeline.of(masker.fit(author)).apply(document);
    announce(input.name(), result);
    return write(input, result, toJson(result));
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

  private int maskBatch(Toolkit kit, Transformer masker, Path input, Path output) {
    List<Path> problems = PanMasking.problems(input);
    int failed = 0;
    int withheld = 0;
    int done = 0;
    for (Path problem : problems) {
      try {
        Path original = problem.resolve(PanMasking.ORIGINAL);
        Document document = locked(TextFile.read(original).document());
        Author author = KnownTexts.readUsable(PanMasking.known(problem), this::warn);
        Result result = Pipeline.of(masker.fit(author)).apply(document);
        announce(original.toString(), result);
        if (isWithheld(result)) {
          withheld++;
        } else {
          OutputFiles.write(
              output.resolve(problem.getFileName()).resolve(PanMasking.ANSWER),
              PanMasking.answer(result, kit.analyzer().sentenceSpans(document)),
              List.of(original));
        }
      } catch (BadInputException e) {
        err().println("ductus: " + e.getMessage());
        failed++;
      }
      kit.settings().progress().update("Masking", ++done, problems.size());
    }
    err().printf("Answered %d of %d problems%n", done - failed - withheld, done);
    return failed > 0 ? SOME_ITEMS_FAILED : withheld > 0 ? WITHHELD : OK;
  }
}
