package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.formats.Inputs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A folder of files to answer one by one, and the folder that mirrors it with the answers.
 *
 * <pre>{@code
 * Batch batch = Batch.of(kit, Path.of("drafts"), Path.of("masked")).resuming();
 * BatchReport report = Masking.of(kit).mask(batch);
 * }</pre>
 *
 * <p>A file that is bad or slow spoils no other. Nothing that the batch reads is ever overwritten,
 * and nothing else is, unless an earlier run saved it or the batch is {@linkplain #forced forced}.
 * A batch that would, or whose folder is empty, is a {@link BadInputException} before any work.
 *
 * <p>It is immutable, and runs on the toolkit's number of threads.
 */
public final class Batch {
  /** What kind of folder the input is. */
  public enum Layout {
    /** The problems of one of PAN's shared tasks. */
    PAN,
    /** Ordinary files. */
    FILES
  }

  /** Never changed once a batch holds it. */
  static final class Setup extends Copyable<Setup> {
    Optional<Layout> layout = Optional.empty();
    Optional<Duration> timeout = Optional.empty();
    DocumentReader reader = DocumentReader.standard();
    Consumer<BatchReport.Row> listener = row -> {};
    List<Path> alsoRead = List.of();
    String options = "";
    boolean resume;
    boolean force;
  }

  final Toolkit kit;
  final Path input;
  final Path output;
  final Setup setup;

  private Batch(Toolkit kit, Path input, Path output, Setup setup) {
    this.kit = kit;
    this.input = input;
    this.output = output;
    this.setup = setup;
  }

  /** Returns a batch of the files at any depth of {@code input}. */
  public static Batch of(Toolkit kit, Path input, Path output) {
    return new Batch(kit, input, output, new Setup());
  }

  private Batch with(Consumer<Setup> change) {
    return new Batch(kit, input, output, setup.with(change));
  }

  /** Says what the folder is. Otherwise it is PAN's only if it can be nothing else. */
  public Batch withLayout(Layout layout) {
    return with(it -> it.layout = Optional.of(layout));
  }

  /** Gives up on an item after this long. */
  public Batch withTimeout(Duration timeout) {
    return with(it -> it.timeout = Optional.of(timeout));
  }

  /** Reads the files with this reader and its limits. */
  public Batch withReader(DocumentReader reader) {
    return with(it -> it.reader = reader);
  }

  /** Tells of each item as soon as it is done, from one thread at a time. */
  public Batch withListener(Consumer<BatchReport.Row> listener) {
    return with(it -> it.listener = listener);
  }

  /**
   * Adds to what the answers depend on, for a job that the batch cannot see into. The paths are
   * never overwritten, and an answer is resumed only while they and the options stay the same.
   */
  public Batch dependingOn(String options, Collection<Path> paths) {
    return with(
        it -> {
          it.options += options + "\0";
          it.alsoRead = Stream.concat(it.alsoRead.stream(), paths.stream()).distinct().toList();
        });
  }

  /** Keeps each answer that an earlier run saved for the same input and options. */
  public Batch resuming() {
    return with(it -> it.resume = true);
  }

  /** Replaces files in the way of an answer, whoever saved them. An input is still spared. */
  public Batch forced() {
    return with(it -> it.force = true);
  }

  /** Saves the JSON of each file's report, under the file's name plus {@code .json}. */
  public BatchReport run(Function<DocumentFile, ? extends Report> job) {
    BatchRunner runner = new BatchRunner(this);
    return runner.run(
        runner.files(file -> ".json"),
        file -> {
          DocumentFile read = open(file);
          byte[] json = (job.apply(read).toJson() + "\n").getBytes(UTF_8);
          return BatchRunner.Answer.of(json, "", read.warnings());
        });
  }

  /** Does one item's work within the time limit. */
  <T> T timed(Supplier<T> work) {
    return setup.timeout.map(limit -> Deadline.within(limit, work)).orElseGet(work);
  }

  /** Reads a file, whose warnings are the caller's to pass on. */
  DocumentFile open(Path file) {
    return new Inputs(setup.reader, warning -> {}).open(file);
  }
}
