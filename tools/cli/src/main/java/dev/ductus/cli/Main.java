package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.DuctusException;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code ductus} command. */
@Command(
    name = "ductus",
    description = "Masks, verifies and rewrites writing style. No text leaves this machine.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main {
  static final String CANNOT_WRITE = "standard output could not be written";

  private Main() {}

  @Command(name = "train", description = "Trains a model or builds statistics.")
  static final class Train {}

  @Command(name = "evaluate", description = "Measures an operator on a data set.")
  static final class Evaluate {}

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Ductus " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    // Figures need no screen, and a stale DISPLAY must not stop them.
    System.setProperty("java.awt.headless", "true");
    // No option has these types, whose classes picocli would load.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    var unused = CompletableFuture.runAsync(Main::loadClasses);
    PrintStream out = new PrintStream(System.out, false, UTF_8);
    PrintStream err = new PrintStream(System.err, true, UTF_8);
    IntSupplier command = () -> run(new Terminal(System.in, out, err), args);
    boolean trains = args.length > 0 && args[0].equals("train");
    int status = trains ? OrderlyStop.run(command) : command.getAsInt();
    if (status != Subcommand.FAILED && (out.checkError() || System.out.checkError())) {
      err.println("ductus: " + CANNOT_WRITE);
      status = Subcommand.FAILED;
    }
    System.exit(status);
  }

  /** Opens the jars and sets up what every job needs, while picocli reads the arguments. */
  private static void loadClasses() {
    Toolkit.load().close();
    var unused = DocumentReader.standard().read("a sample", "A sample.".getBytes(UTF_8));
  }

  static int run(Terminal terminal, String... args) {
    CommandLine root = new CommandLine(new Main());
    for (Subcommand command : commandsFor(List.of(args))) {
      command.attach(terminal);
      parent(root, command.group()).addSubcommand(command);
    }
    int status =
        root.setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(terminal.out(), true, UTF_8))
            .setErr(new PrintWriter(terminal.err(), true, UTF_8))
            .setParameterExceptionHandler((e, unused) -> badUsage(terminal, e))
            .setExecutionExceptionHandler((e, command, parsed) -> failed(terminal, e))
            .execute(args);
    terminal.out().flush();
    return status;
  }

  /**
   * Returns the command that the arguments start with, or else all of them. Reading every command's
   * options would take longer than many a job.
   */
  private static List<Subcommand> commandsFor(List<String> args) {
    List<ServiceLoader.Provider<Subcommand>> all =
        ServiceLoader.load(Subcommand.class).stream().toList();
    for (ServiceLoader.Provider<Subcommand> provider : all) {
      String name = provider.type().getAnnotation(Command.class).name();
      if (args.contains(name)) {
        Subcommand command = provider.get();
        if (Collections.indexOfSubList(args, command.group().path(name)) == 0) {
          return List.of(command);
        }
      }
    }
    return all.stream()
        .sorted(Comparator.comparing(provider -> provider.type().getName()))
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  private static CommandLine parent(CommandLine root, Subcommand.Group group) {
    if (group == Subcommand.Group.TOP) {
      return root;
    }
    CommandLine parent =
        new CommandLine(group == Subcommand.Group.TRAIN ? new Train() : new Evaluate());
    CommandLine existing = root.getSubcommands().get(parent.getCommandName());
    if (existing != null) {
      return existing;
    }
    root.addSubcommand(parent);
    return parent;
  }

  private static int badUsage(Terminal terminal, ParameterException error) {
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    terminal.err().printf("ductus: %s (see '%s --help')%n", ReportPrinter.explain(error), command);
    return Subcommand.BAD_INPUT;
  }

  private static int failed(Terminal terminal, Exception error) {
    if (error instanceof CancellationException) {
      terminal.err().println("ductus: stopped");
      return Subcommand.FAILED;
    }
    if (error instanceof DuctusException || error instanceof Deadline.ExceededException) {
      terminal.err().println("ductus: " + ReportPrinter.explain(error));
      return error instanceof BadInputException ? Subcommand.BAD_INPUT : Subcommand.FAILED;
    }
    error.printStackTrace(terminal.err());
    return Subcommand.FAILED;
  }
}
