package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Toolkit;
import dev.ductus.cli.evaluate.DeviceComparison;
import dev.ductus.jobs.ModelCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus models}. */
@AutoService(Subcommand.class)
@Command(
    name = "models",
    description = "Lists, fetches, checks and exports models.",
    footer = {
      "%nActions:",
      "  list    Show which models are on disk and sound. The default.",
      "  fetch   Download the named models, or all the default ones.",
      "  check   Verify hashes and load the named models, or all that are on disk.",
      "  export  Copy the named models, or all the default ones, to -o DIR. An offline",
      "          machine then takes that folder as its --model-dir.",
      "  cuda    Check the GPU's results against the CPU's, and time both."
    })
public final class ModelsCommand extends JobCommand {
  enum Action {
    LIST,
    FETCH,
    CHECK,
    EXPORT,
    CUDA
  }

  @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = "See below.")
  Action action = Action.LIST;

  @Parameters(index = "1..*", paramLabel = "NAME", description = "A name on the hub, or a folder.")
  List<String> names = new ArrayList<>();

  @Option(names = "-o", paramLabel = "DIR", description = "Where to export.")
  @Nullable Path output;

  @Override
  protected int run(Toolkit kit) {
    ModelCatalog catalog = ModelCatalog.of(kit.settings());
    Path folder = output;
    if (folder != null && action == Action.EXPORT) {
      return each(catalog.defaults(), name -> catalog.export(name, folder));
    }
    if (folder != null || action == Action.EXPORT) {
      throw new BadInputException("'models export' needs -o DIR, and no other action takes it");
    }
    return switch (action) {
      case FETCH -> each(catalog.defaults(), catalog::fetch);
      case CHECK -> each(catalog.installed(), catalog::check);
      case CUDA ->
          DeviceComparison.run(
              this, names.isEmpty() ? catalog.defaults().subList(0, 1) : names, kit.settings());
      default -> list(catalog);
    };
  }

  private int list(ModelCatalog catalog) {
    int status = each(catalog.names(), catalog::find);
    if (names.isEmpty() && !json) {
      for (Path file : catalog.derivedFiles()) {
        out().print("%-42s %-8s %s\n".formatted("(made again if deleted)", "derived", file));
      }
    }
    return status;
  }

  private int each(List<String> usual, Function<String, ModelCatalog.Entry> task) {
    List<String> chosen = names.isEmpty() ? usual : names;
    int status = OK;
    for (String name : chosen) {
      try {
        ModelCatalog.Entry entry = task.apply(name);
        show(entry, entry::toText);
      } catch (DuctusException e) {
        if (chosen.size() == 1) {
          throw e;
        }
        err().println("ductus: " + e.getMessage());
        status = SOME_ITEMS_FAILED;
      }
    }
    return status;
  }
}
