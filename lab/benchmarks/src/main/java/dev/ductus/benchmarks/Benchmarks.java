package dev.ductus.benchmarks;

import java.util.ServiceLoader;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code ductus benchmark} command. */
@Command(
    name = "ductus benchmark",
    description = "Measures speed and memory. Run it on an idle machine.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Benchmarks {
  private Benchmarks() {}

  /** Runs one benchmark and exits with its status. */
  public static void main(String[] args) {
    CommandLine root = new CommandLine(new Benchmarks());
    ServiceLoader.load(Benchmark.class).forEach(root::addSubcommand);
    System.exit(root.setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }
}
