package dev.ductus.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.Folders;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What every command shares: the common options, the streams and a toolkit. Found as a service. */
public abstract class Subcommand implements Callable<Integer> {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int SOME_ITEMS_FAILED = 3;
  static final int WITHHELD = 4;

  /**
   * Where a command sits: {@code ductus X}, {@code ductus train X} or {@code ductus evaluate X}.
   */
  enum Group {
    TOP,
    TRAIN,
    EVALUATE
  }

  @Option(names = "--json", description = "Write JSON, with offsets in code points.")
  boolean json;

  @Option(names = "--classic", description = "Use pure Java only, with no model.")
  boolean classic;

  @Option(names = "--offline", description = "Never download a model.")
  boolean offline;

  @Option(names = "--device", paramLabel = "cpu|cuda|auto", description = "Where models run.")
  Settings.Device device = Settings.Device.CPU;

  @Option(names = "--threads", paramLabel = "N", description = "The most threads to use.")
  int threads = Settings.defaults().threads();

  @Option(names = "--seed", paramLabel = "N", description = "The seed of every random choice.")
  long seed;

  @Option(names = "--model-dir", paramLabel = "DIR", description = "The folder that holds models.")
  @Nullable Path modelDirectory;

  @Option(names = "--plugins", paramLabel = "DIR", description = "A folder of operator jars.")
  List<Path> plugins = new ArrayList<>();

  private Terminal terminal = new Terminal(System.in, System.out, System.err);

  Subcommand() {}

  /** Does the command's work and returns its exit status. */
  abstract int run(Toolkit kit) throws IOException;

  Group group() {
    return Group.TOP;
  }

  final void attach(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public final Integer call() throws IOException {
    try (ProgressLines progress = new ProgressLines(err());
        URLClassLoader loader = new URLClassLoader(pluginJars(), getClass().getClassLoader());
        Toolkit kit = Toolkit.load(settings().withProgress(progress), loader)) {
      kit.failures().forEach(this::warn);
      return run(kit);
    }
  }

  private Settings settings() {
    Settings settings =
        Settings.defaults()
            .withClassic(classic)
            .withDownloads(!offline && !classic)
            .withDevice(device)
            .withThreads(threads)
            .withSeed(seed);
    return modelDirectory == null ? settings : settings.withModelDirectory(modelDirectory);
  }

  private URL[] pluginJars() throws IOException {
    List<URL> jars = new ArrayList<>();
    for (Path folder : plugins) {
      List<Path> found =
          Folders.children(folder).stream().filter(f -> f.toString().endsWith(".jar")).toList();
      if (found.isEmpty()) {
        warn(folder + ": holds no jar");
      }
      for (Path jar : found) {
        jars.add(jar.toUri().toURL());
      }
    }
    return jars.toArray(URL[]::new);
  }

  /** Reads a file, or standard input if there is none or it is {@code -}. */
  final TextFile read(@Nullable Path file) {
    if (file != null && !file.toString().equals("-")) {
      return TextFile.read(file);
    }
    try {
      return TextFile.decode("standard input", terminal.in().readAllBytes());
    } catch (IOException e) {
      throw new BadInputException("standard input: " + IoErrors.cause(e), e);
    }
  }

  /** Where results go. */
  final PrintStream out() {
    return terminal.out();
  }

  /** Where progress, warnings and risk go. */
  final PrintStream err() {
    return terminal.err();
  }

  final void warn(String message) {
    err().println("warning: " + message);
  }

  /** Prints one JSON value on one line. */
  final void print(JsonNode value) {
    out().print(value + "\n");
  }
}
