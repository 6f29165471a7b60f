package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.Settings;
import dev.ductus.documents.Format;
import dev.ductus.formats.Folders;
import dev.ductus.formats.OverwriteGuard;
import dev.ductus.jobs.BatchReport.Outcome;
import dev.ductus.jobs.BatchReport.Row;
import dev.ductus.spi.Cancellation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of a batch. Each item is read, answered and saved by itself, so that few are held. */
final class BatchRunner {
  /**
   * A file or problem to answer.
   *
   * @param target where its answer goes
   * @param alias where it goes if that name must not be released; else the same
   */
  record Item(Path input, Path target, Path alias) {
    Item(Path input, Path target) {
      this(input, target, target);
    }

    Stream<Path> places() {
      return Stream.of(target, alias).distinct();
    }
  }

  /**
   * What a job made of an item.
   *
   * @param content what to save, or nothing to withhold it
   * @param renamed whether to save it under the item's alias
   */
  record Answer(Optional<byte[]> content, boolean renamed, String summary, List<String> warnings) {
    static Answer of(byte[] content, String summary, List<String> warnings) {
      return new Answer(Optional.of(content), false, summary, warnings);
    }
  }

  private final Batch batch;
  private final Settings settings;
  private final BatchLedger ledger;
  private final List<Row> rows = new ArrayList<>();

  BatchRunner(Batch batch) {
    this.batch = batch;
    this.settings = batch.kit.settings();
    checkFolders();
    this.ledger = new BatchLedger(batch.output);
  }

  /** Answers that were saved among the inputs would be read as inputs the next time. */
  private void checkFolders() {
    Path to = OverwriteGuard.resolve(batch.output);
    if (Files.exists(to) && !Files.isDirectory(to)) {
      throw new BadInputException(batch.output + ": is a file; name a folder to write to");
    }
    if (OverwriteGuard.resolve(batch.input).startsWith(to)) {
      throw new BadInputException(batch.output + ": holds the input; name another folder");
    }
    for (Path read : batch.setup.alsoRead) {
      if (Files.isDirectory(read) && to.startsWith(OverwriteGuard.resolve(read))) {
        throw new BadInputException(
            batch.output + ": lies in " + read + ", which is read; name another folder");
      }
    }
  }

  /** Returns the input's files. The output may lie among them, if it holds nothing but answers. */
  List<Path> inputs() {
    Folders.children(batch.input);
    Path to = OverwriteGuard.resolve(batch.output);
    List<Path> files = new ArrayList<>();
    for (Path file : Folders.files(batch.input, hidden -> skip(hidden, "is hidden"))) {
      Path real = Files.exists(file) ? OverwriteGuard.resolve(file) : file;
      if (!real.startsWith(to)) {
        files.add(file);
      } else if (!ledger.lists(batch.output.resolve(to.relativize(real)))) {
        throw new BadInputException(
            batch.output + ": holds " + file + ", which is an input; name another folder");
      }
    }
    return files;
  }

  /** Returns the input's files, each with its answer in the same place below the output. */
  List<Item> files(Function<Path, String> suffix) {
    return inputs().stream()
        .map(
            file ->
                new Item(
                    file, batch.output.resolve(batch.input.relativize(file) + suffix.apply(file))))
        .toList();
  }

  /** Gives each item an alias that tells nothing: {@code document-N} and its format's ending. */
  List<Item> withAliases(List<Item> items) {
    Set<Path> taken = items.stream().map(Item::target).collect(Collectors.toSet());
    List<Item> named = new ArrayList<>();
    int number = 0;
    for (Item item : items) {
      String name = String.valueOf(item.target().getFileName());
      boolean known = name.endsWith(".json") || Format.ofName(name).isPresent();
      String ending = known ? name.substring(name.lastIndexOf('.')) : ".txt";
      Path alias;
      do {
        alias = batch.output.resolve("document-" + ++number + ending);
      } while (taken.contains(alias));
      named.add(new Item(item.input(), item.target(), alias));
    }
    return named;
  }

  void skip(Path file, String why) {
    rows.add(Row.skipped(file, why));
  }

  BatchReport run(List<Item> items, Function<Path, Answer> work) {
    if (items.isEmpty()) {
      throw new BadInputException(batch.input + ": holds no files");
    }
    check(items, List.of());
    String options =
        BatchLedger.fingerprint(
            List.of(
                    batch.setup.options,
                    String.valueOf(getClass().getPackage().getImplementationVersion()),
                    settings.seed(),
                    settings.classic())
                .toString(),
            batch.setup.alsoRead);
    Map<Path, Path> claims = new HashMap<>();
    items.forEach(item -> claims.put(item.target(), item.input()));
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(settings.threads(), items.size()));
    try {
      var answers = new ExecutorCompletionService<Row>(pool);
      for (Item item : items) {
        Path owner = Objects.requireNonNull(claims.get(item.target()));
        var unused = answers.submit(() -> attempt(item, owner, options, work));
      }
      for (int done = 1; done <= items.size(); done++) {
        Row row = answers.take().get();
        rows.add(row);
        batch.setup.listener.accept(row);
        settings.progress().update("Batch", done, items.size());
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
    rows.sort(Comparator.comparing(Row::input));
    return new BatchReport(rows);
  }

  /** Saves a file that is no item's answer, and that was checked. */
  void save(Path place, String content) {
    ledger.save(place, content.getBytes(UTF_8), "none");
  }

  /** Deletes a file if an earlier run saved it. */
  void retract(Path place) {
    ledger.retract(place);
  }

  /** Refuses to go on if an answer, or one of some other files, would replace what it must not. */
  void check(List<Item> items, List<Path> others) {
    if (Set.copyOf(others).size() < others.size()) {
      throw new BadInputException(
          batch.input + ": a file's page would replace the summary; rename it");
    }
    OverwriteGuard guard =
        new OverwriteGuard(
            Stream.concat(items.stream().map(Item::input), batch.setup.alsoRead.stream()).toList());
    List<Path> places =
        Stream.concat(items.stream().flatMap(Item::places), others.stream()).toList();
    places.forEach(guard::check);
    guard.check(batch.output.resolve(Folders.BATCH_RECORD));
    for (Path place : places) {
      if (!batch.setup.force && Files.exists(place) && !ledger.lists(place)) {
        throw new BadInputException(
            place
                + ": would be replaced, and is not an answer as this batch saved it; name another"
                + " folder, or force the batch (--force)");
      }
    }
  }

  private Row attempt(Item item, Path owner, String options, Function<Path, Answer> work) {
    Cancellation.check();
    Path input = item.input();
    try {
      if (!owner.equals(input)) {
        throw new BadInputException(input + ": its answer would be named as that of " + owner);
      }
      if (Files.exists(input) && !Files.isRegularFile(input) && !Files.isDirectory(input)) {
        throw new BadInputException(input + ": is not an ordinary file");
      }
      return answer(item, options, work);
    } catch (BadInputException | Deadline.ExceededException | OutOfMemoryError e) {
      String why = String.valueOf(e.getMessage());
      return new Row(input, Outcome.FAILED, Optional.empty(), why, List.of(), Optional.of(e));
    }
  }

  private Row answer(Item item, String options, Function<Path, Answer> work) {
    Path input = item.input();
    for (Path place : batch.setup.resume ? item.places().toList() : List.<Path>of()) {
      List<String> answered = ledger.requestsOf(place);
      if (!answered.isEmpty() && answered.contains(request(item, options))) {
        return new Row(input, Outcome.KEPT, Optional.of(place), "", List.of(), Optional.empty());
      }
    }
    Answer answer = batch.timed(() -> work.apply(input));
    Path place = answer.renamed() ? item.alias() : item.target();
    Optional<Path> saved = answer.content().map(unused -> place);
    answer.content().ifPresent(bytes -> ledger.save(place, bytes, request(item, options)));
    item.places().filter(other -> !saved.equals(Optional.of(other))).forEach(ledger::retract);
    Outcome outcome = saved.isPresent() ? Outcome.ANSWERED : Outcome.WITHHELD;
    return new Row(input, outcome, saved, answer.summary(), answer.warnings(), Optional.empty());
  }

  private String request(Item item, String options) {
    return BatchLedger.fingerprint(
        options + batch.output.relativize(item.target()), List.of(item.input()));
  }
}
