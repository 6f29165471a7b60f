package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Guard;
import dev.ductus.Toolkit;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Rewriting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ductus apply}. */
@AutoService(Subcommand.class)
@Command(
    name = "apply",
    description = "Runs transformers in order.",
    footer = "%nExample: ductus apply note.txt --step contractions:direction=expand --step phrases")
public final class ApplyCommand extends RewritingCommand {
  private static final Pattern GUARD = Pattern.compile("(.+)([<>])=(-?\\d*\\.?\\d+)");

  @Option(
      names = "--step",
      required = true,
      paramLabel = "ID[:KEY=VALUE,...]",
      description = "A transformer, from 'ductus operators'.")
  List<String> steps;

  @Option(
      names = "--guard",
      paramLabel = "METRIC>=N",
      description = "A bound, >= or <=, that each rewritten sentence must meet.")
  List<String> guards = new ArrayList<>();

  @Option(names = "--author", paramLabel = "PATH", description = "The writer's texts or profile.")
  List<Path> known = new ArrayList<>();

  @Mixin LineOptions lines = new LineOptions();

  @Override
  protected int run(Toolkit kit) {
    Author author = InputFiles.of(limitedReader(), this::warn).author(known);
    return apply(
        kit,
        Rewriting.of(
            kit,
            steps.stream().map(OperatorName::parse).toList(),
            guards.stream().map(guard -> guard(kit, guard, author)).toList(),
            author),
        lines);
  }

  private static Guard guard(Toolkit kit, String guard, Author author) {
    Matcher parts = GUARD.matcher(guard);
    if (!parts.matches()) {
      throw new BadInputException("The guard '" + guard + "' is not METRIC>=N or METRIC<=N");
    }
    OperatorName name = OperatorName.parse(parts.group(1));
    var metric = kit.metric(name.id(), name.options()).fit(author);
    double bound = Double.parseDouble(parts.group(3));
    return parts.group(2).equals(">") ? Guard.atLeast(metric, bound) : Guard.atMost(metric, bound);
  }
}
