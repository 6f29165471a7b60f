package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.Format;
import dev.ductus.documents.Limit;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.BatchReport;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.Lines;
import dev.ductus.jobs.ReportFiles;
import dev.ductus.spi.Cancellation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command shares: the common options, the streams and a toolkit. Found as a service. */
public abstract class Subcommand implements Callable<Integer> {
  public static final int OK = 0;
  public static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  public static final int SOME_ITEMS_FAILED = 3;
  static final int WITHHELD = 4;

  private static final String STANDARD_INPUT = "standard input";

  /**
   * Where a command sits: {@code ductus X}, {@code ductus train X} or {@code ductus evaluate X}.
   */
  protected enum Group {
    TOP,
    TRAIN,
    EVALUATE;

    /** Returns the words that call one of the group's commands. */
    List<String> path(String command) {
      return this == TOP ? List.of(command) : List.of(name().toLowerCase(Locale.ROOT), command);
    }
  }

  @Option(names = "--json", description = "Write JSON, with offsets in code points.")
  public boolean json;

  @Option(names = "--classic", description = "Use pure Java only, with no model.")
  protected boolean classic;

  @Option(names = "--offline", description = "Never download a model.")
  boolean offline;

  @Option(names = "--device", paramLabel = "cpu|cuda|auto", description = "Where models run.")
  Settings.Device device = Settings.Device.CPU;

  @Option(names = "--threads", paramLabel = "N", description = "The most threads to use.")
  protected int threads = Settings.defaults().threads();

  @Option(names = "--seed", paramLabel = "N", description = "The seed of every random choice.")
  protected long seed;

  @Option(names = "--model-dir", paramLabel = "DIR", description = "The folder that holds models.")
  @Nullable Path modelDirectory;

  @Option(names = "--plugins", paramLabel = "DIR", description = "A folder of operator jars.")
  List<Path> plugins = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "The text's format, if its name does not tell: ${COMPLETION-CANDIDATES}.")
  @Nullable Format format;

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      description =
          "Change a limit on input: file, text, line, word, nesting, expansion or markup.")
  Map<Limit, Integer> limits = new EnumMap<>(Limit.class);

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up after this long; in a batch, on that item alone.")
  @Nullable Double timeout;

  @Option(
      names = "--resume",
      description = "Keep a batch's answers to unchanged files and options.")
  boolean resume;

  @Option(names = "--force", description = "Let a batch replace files that it did not save.")
  boolean force;

  @Spec private CommandSpec spec;

  private Terminal terminal = new Terminal(System.in, System.out, System.err);

  protected Subcommand() {}

  /** Does the command's work and returns its exit status. */
  protected abstract int run(Toolkit kit) throws IOException;

  protected Group group() {
    return Group.TOP;
  }

  /** Whether this run is a {@link Batch}, whose time limit is by item. */
  boolean isBatch() {
    return false;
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
      checkOutputs();
      return isBatch() ? run(kit) : timed(() -> runUnchecked(kit));
    } catch (OutOfMemoryError e) {
      throw new DuctusException(ReportPrinter.explain(e));
    }
  }

  /** Refuses, before any work, a file that would take the place of an input or another output. */
  private void checkOutputs() {
    List<Path> targets = isBatch() ? List.of() : new CommandArguments(spec).filesWritten();
    ReportFiles.sparing(filesRead()).check(targets);
  }

  /** Returns a batch under the common options. */
  final Batch batch(Toolkit kit, Path input, Path output, Batch.@Nullable Layout layout) {
    CommandArguments arguments = new CommandArguments(spec);
    Batch batch =
        Batch.of(kit, input, output)
            .withReader(reader())
            .withListener(new BatchPrinter(err())::itemDone)
            .dependingOn(arguments.options(), arguments.read());
    batch = layout == null ? batch : batch.withLayout(layout);
    batch = timeout == null ? batch : batch.withTimeout(Duration.ofNanos((long) (timeout * 1e9)));
    batch = resume ? batch.resuming() : batch;
    return force ? batch.forced() : batch;
  }

  /** Prints how a batch ended, and returns the exit status. */
  final int summarise(BatchReport report) {
    return new BatchPrinter(err()).summarise(report);
  }

  private int runUnchecked(Toolkit kit) {
    try {
      return run(kit);
    } catch (IOException e) {
      Cancellation.check();
      throw new UncheckedIOException(e);
    }
  }

  /** Does the work within {@code --timeout}. */
  final <T> T timed(Supplier<T> work) {
    return timeout == null
        ? work.get()
        : Deadline.within(Duration.ofNanos((long) (timeout * 1e9)), work);
  }

  private Settings settings() {
    if (timeout != null && !(timeout > 0)) {
      throw new BadInputException("--timeout must be above 0, not " + timeout);
    }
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
      if (!Files.isDirectory(folder)) {
        throw new BadInputException(folder + ": is not a folder");
      }
      List<Path> found =
          InputFiles.list(folder).stream()
              .filter(f -> folder.equals(f.getParent()) && f.toString().endsWith(".jar"))
              .toList();
      if (found.isEmpty()) {
        warn(folder + ": holds no jar");
      }
      for (Path jar : found) {
        jars.add(jar.toUri().toURL());
      }
    }
    return jars.toArray(URL[]::new);
  }

  /** Returns how to read known texts and corpora. */
  protected final DocumentReader limitedReader() {
    DocumentReader reader = DocumentReader.standard();
    for (var limit : limits.entrySet()) {
      reader = reader.withLimit(limit.getKey(), limit.getValue());
    }
    return reader;
  }

  /** Returns how to read the text that the command is about. */
  final DocumentReader reader() {
    return format == null ? limitedReader() : limitedReader().withFormat(format);
  }

  /** Reads a document, from standard input if there is no file or it is {@code -}. */
  protected final DocumentFile open(@Nullable Path file) {
    InputFiles files = InputFiles.of(reader(), this::warn);
    return file == null || isStandardInput(file)
        ? files.open(STANDARD_INPUT, terminal.in())
        : files.open(file);
  }

  /** Returns a document's lines, from where {@link #open} would read it. */
  final Lines openLines(@Nullable Path file) {
    Lines lines =
        file == null || isStandardInput(file)
            ? Lines.of(STANDARD_INPUT, terminal.in())
            : Lines.of(file);
    return (format == null ? lines : lines.withLayout(Lines.Layout.PLAIN))
        .withReader(reader(), this::warn);
  }

  private static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  /** Saves a report, unless it would take the place of one of the {@link #filesRead}. */
  protected final void save(Path target, String content) {
    ReportFiles.sparing(filesRead()).save(target, content);
  }

  /** Returns the files and folders among the arguments, and what standard input is read from. */
  protected final List<Path> filesRead() {
    List<Path> paths = new ArrayList<>(new CommandArguments(spec).read());
    paths.add(Path.of("/dev/stdin"));
    return paths;
  }

  /** Prints a user's text, with nothing in it that a terminal would obey. */
  final void printText(String text) {
    out()
        .print(
            Terminal.isInteractive()
                ? text.replaceAll("[\\p{Cc}&&[^\\n\\t\\r]]|\\r(?!\\n)", "\uFFFD")
                : text);
  }

  /** Where a person's answers come from. */
  final BufferedReader answers() {
    return new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
  }

  /** Where results go. */
  public final PrintStream out() {
    return terminal.out();
  }

  /** Where progress, warnings and risk go. */
  public final PrintStream err() {
    return terminal.err();
  }

  public final void warn(String message) {
    err().println("warning: " + ReportPrinter.printable(message));
  }
}
