package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus rewrite}. */
@AutoService(Subcommand.class)
@Command(
    name = "rewrite",
    description = "Rewrites a text in another style, changing as little as it can.",
    footer = "%nExample: ductus rewrite comment.txt --to civil")
public final class RewriteCommand extends RewritingCommand {
  private static final List<String> STYLES =
      List.of("formal", "informal", "civil", "positive", "negative");

  @Option(
      names = "--to",
      paramLabel = "STYLE",
      description = "formal, informal, civil, positive or negative.")
  @Nullable String style;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A style that 'ductus train' learnt.")
  @Nullable Path model;

  @Option(names = "--reverse", description = "Rewrite into the style that the model learnt from.")
  boolean reverse;

  @Option(names = "--lines", description = "Treat each line as a text.")
  boolean lines;

  @Override
  int run(Toolkit kit) {
    Pipeline pipeline = Pipeline.of(transformer(kit));
    return lines ? rewriteLines(kit, pipeline) : rewrite(kit, pipeline);
  }

  private Transformer transformer(Toolkit kit) {
    if (model != null && style == null) {
      return kit.transformer("transfer", Options.of("model", model).with("reverse", reverse));
    }
    if (reverse) {
      throw new BadInputException("--reverse needs --model DIR, and no --to");
    }
    if (model != null || style == null || !STYLES.contains(style)) {
      throw new BadInputException(
          "Give either --model DIR, or --to with one of " + String.join(", ", STYLES));
    }
    return kit.transformer(style);
  }
}
