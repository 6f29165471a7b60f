package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorCatalog;
import picocli.CommandLine.Command;

/** {@code ductus operators}. */
@AutoService(Subcommand.class)
@Command(name = "operators", description = "Lists the installed operators and their options.")
public final class OperatorsCommand extends JobCommand {
  @Override
  protected int run(Toolkit kit) {
    OperatorCatalog catalog = OperatorCatalog.of(kit);
    show(catalog, catalog::toText);
    return OK;
  }
}
