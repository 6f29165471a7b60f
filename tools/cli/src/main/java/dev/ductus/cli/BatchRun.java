package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Throwables;
import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.Settings;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.Folders;
import dev.ductus.formats.OutputFiles;
import dev.ductus.spi.Cancellation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One run over many items. Each is read, answered and saved by itself, so memory does not grow with
 * their number, one that is bad or slow spoils no other, and a stopped run can be resumed.
 */
final class BatchRun {
  private final Subcommand command;
  private final Settings settings;
  private final AtomicInteger next = new AtomicInteger();
  private int answered;
  private int kept;
  private int withheld;
  private int failed;

  BatchRun(Subcommand command, Settings settings) {
    this.command = command;
    this.settings = settings;
  }

  /**
   * Answers each file at any depth of a folder, in the same place below {@code output}.
   *
   * @param suffix what to add to a file's name to name its answer
   * @param work gives a file's answer, or nothing to withhold it
   */
  int overFolder(
      Path input,
      Path output,
      Function<Path, String> suffix,
      Function<DocumentFile, Optional<byte[]>> work) {
    Path from = input.toAbsolutePath().normalize();
    Path to = output.toAbsolutePath().normalize();
    if (from.startsWith(to)) {
      throw new BadInputException(output + ": holds the input; name another folder for -o");
    }
    List<Path> files =
        Folders.children(input).stream()
            .flatMap(child -> Folders.files(child).stream())
            .filter(file -> !file.toAbsolutePath().normalize().startsWith(to))
            .toList();
    if (files.isEmpty()) {
      throw new BadInputException(input + ": holds no files");
    }
    if (Files.exists(output) && !Files.isDirectory(output)) {
      throw new BadInputException(output + ": is a file; name a folder to write to");
    }
    UnaryOperator<Path> target =
        file -> output.resolve(input.relativize(file) + suffix.apply(file));
    return over(
        files,
        target,
        file -> {
          Path twin = Path.of(file + suffix.apply(file));
          if (!twin.equals(file) && Files.exists(twin) && suffix.apply(twin).isEmpty()) {
            throw new BadInputException(file + ": its answer would be named as that of " + twin);
          }
          return work.apply(command.open(file));
        });
  }

  /**
   * Answers each file of a folder with a JSON file, whose name is the file's plus {@code .json}.
   */
  int toJson(Path input, Path output, Function<DocumentFile, JsonNode> work) {
    return overFolder(
        input,
        output,
        file -> ".json",
        file -> Optional.of((work.apply(file) + "\n").getBytes(UTF_8)));
  }

  /** Answers each of the files in the place that {@code target} gives, and returns the status. */
  int over(List<Path> files, UnaryOperator<Path> target, Function<Path, Optional<byte[]>> work) {
    int threads = Math.max(1, Math.min(settings.threads(), files.size()));
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      var workers = new ExecutorCompletionService<Boolean>(pool);
      for (int i = 0; i < threads; i++) {
        var unused = workers.submit(() -> drain(files, target, work), true);
      }
      for (int i = 0; i < threads; i++) {
        workers.take().get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The batch was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
    return summarise(files.size());
  }

  private void drain(
      List<Path> files, UnaryOperator<Path> target, Function<Path, Optional<byte[]>> work) {
    for (int i; (i = next.getAndIncrement()) < files.size(); ) {
      Cancellation.check();
      Outcome outcome = answer(files.get(i), target.apply(files.get(i)), work);
      count(outcome, files.size());
    }
  }

  private Outcome answer(Path file, Path target, Function<Path, Optional<byte[]>> work) {
    File saved = target.toFile();
    if (command.resume && saved.isFile() && saved.lastModified() >= file.toFile().lastModified()) {
      return Outcome.KEPT;
    }
    try {
      Optional<byte[]> answer = command.timed(() -> work.apply(file));
      answer.ifPresent(bytes -> OutputFiles.write(target, bytes, List.of(file)));
      return answer.isPresent() ? Outcome.ANSWERED : Outcome.WITHHELD;
    } catch (BadInputException e) {
      command.err().println("failed: " + Reports.explain(e));
    } catch (Deadline.ExceededException | OutOfMemoryError e) {
      command.err().println("failed: " + Reports.printable(file + ": ") + Reports.explain(e));
    }
    return Outcome.FAILED;
  }

  private enum Outcome {
    ANSWERED,
    KEPT,
    WITHHELD,
    FAILED
  }

  private synchronized void count(Outcome outcome, int total) {
    switch (outcome) {
      case ANSWERED -> answered++;
      case KEPT -> kept++;
      case WITHHELD -> withheld++;
      case FAILED -> failed++;
    }
    settings.progress().update("Batch", (long) answered + kept + withheld + failed, total);
  }

  private synchronized int summarise(int total) {
    command
        .err()
        .println(
            "Answered %d of %d".formatted(answered + kept, total)
                + (kept == 0 ? "" : " (" + kept + " in an earlier run)")
                + (withheld == 0 ? "" : "; " + withheld + " withheld")
                + (failed == 0 ? "" : "; " + failed + " failed"));
    return failed > 0
        ? Subcommand.SOME_ITEMS_FAILED
        : withheld > 0 ? Subcommand.WITHHELD : Subcommand.OK;
  }
}
