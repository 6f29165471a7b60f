package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Rewriting;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ductus rewrite}. */
@AutoService(Subcommand.class)
@Command(
    name = "rewrite",
    description = "Rewrites a text in another style, changing as little as it can.",
    footer = "%nExample: ductus rewrite comment.txt --to civil")
public final class RewriteCommand extends RewritingCommand {
  @Option(
      names = "--to",
      paramLabel = "STYLE",
      description =
          "formal, informal, civil, positive or negative. A policy may follow, as in"
              + " civil:insult=0.8,allow=damn.")
  @Nullable String style;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A style that 'ductus train' learnt.")
  @Nullable Path model;

  @Option(names = "--reverse", description = "Rewrite into the style that the model learnt from.")
  boolean reverse;

  @Mixin LineOptions lines = new LineOptions();

  @Override
  protected int run(Toolkit kit) {
    if (model != null && style == null) {
      return apply(kit, Rewriting.learnt(kit, model, reverse), lines);
    }
    if (reverse) {
      throw new BadInputException("--reverse needs --model DIR, and no --to");
    }
    if (model != null || style == null) {
      throw new BadInputException(
          "Give either --model DIR, or --to with one of formal, informal, civil, positive,"
              + " negative");
    }
    return apply(kit, Rewriting.to(kit, style), lines);
  }
}
