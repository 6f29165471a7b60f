package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Grouping;
import dev.ductus.jobs.GroupingReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus cluster}. */
@AutoService(Subcommand.class)
@Command(
    name = "cluster",
    description = "Groups texts by style, and names each group's habits.",
    footer = "%nExample: ductus cluster letters/ --html tree.html")
public final class ClusterCommand extends JobCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Texts, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--groups", paramLabel = "N", description = "How many (default: the best fit).")
  @Nullable Integer groups;

  @Option(names = "--lines", description = "Each line is a text.")
  boolean lines;

  @Option(names = "--html", paramLabel = "FILE", description = "Save the groups as a tree.")
  @Nullable Path html;

  @Mixin EncoderChoice encoder = new EncoderChoice();

  @Override
  protected int run(Toolkit kit) {
    Grouping job = Grouping.of(kit, encoder.embedder(kit)).withLines(lines);
    GroupingReport report = (groups == null ? job : job.withGroups(groups)).group(paths, files());
    if (html != null) {
      save(html, report.toHtml());
    }
    show(report, report::toText);
    return report.complete() ? OK : SOME_ITEMS_FAILED;
  }
}
