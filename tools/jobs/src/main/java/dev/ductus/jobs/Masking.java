package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Byline;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.PanMasking;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Masks a file: turns its writer's habits around, blanks the writer's own identifiers, and makes a
 * clean copy. A text that still points to its writer is {@linkplain Release withheld}.
 *
 * <pre>{@code
 * MaskReport report = Masking.of(kit).withKnown(Path.of("letters")).apply(Path.of("letter.docx"));
 * System.out.println(report.risk());
 * }</pre>
 *
 * <p>Immutable. An empty file is a {@link BadInputException}, and so is a bad method or kind, when
 * the job first runs.
 */
public final class Masking extends EditingJob<Masking, MaskReport> {
  static final class Request extends Copyable<Request> {
    Author author = Author.UNKNOWN;
    List<Path> known = List.of();
    List<String> knownWarnings = List.of();
    OperatorName method = new OperatorName("mask", Options.NONE);
    Optional<String> strength = Optional.empty();
    List<String> kinds = List.of();
    List<String> identity = List.of();
    List<String> blanked = List.of();
    Optional<Corpus> suspects = Optional.empty();
    List<Path> suspectFiles = List.of();

    List<Path> filesRead() {
      return Stream.concat(known.stream(), suspectFiles.stream()).toList();
    }
  }

  private final Request request;
  private final Supplier<MaskingPipeline> pipeline;

  private Masking(Toolkit kit, Terms terms, Request request) {
    super(kit, terms);
    this.request = request;
    this.pipeline = Suppliers.memoize(() -> new MaskingPipeline(kit, request, terms.reviewer));
  }

  /** Returns the job with no known texts, which protects less and cannot measure the risk. */
  public static Masking of(Toolkit kit) {
    return new Masking(kit, new Terms(), new Request());
  }

  @Override
  Masking with(Terms terms) {
    return new Masking(kit, terms, request);
  }

  @Override
  boolean makesCleanCopy() {
    return true;
  }

  private Masking asking(Consumer<Request> change) {
    return new Masking(kit, terms, request.with(change));
  }

  /**
   * Reads the writer's other texts or profiles, from files and folders that are never overwritten.
   */
  public Masking withKnown(Path... paths) {
    List<String> warnings = new ArrayList<>();
    Author author = InputFiles.standard(warnings::add).author(List.of(paths));
    return withAuthor(author)
        .asking(
            it -> {
              it.known = List.of(paths);
              it.knownWarnings = warnings;
            });
  }

  /** Sets what is known of the writer. */
  public Masking withAuthor(Author author) {
    return asking(it -> it.author = author);
  }

  /**
   * Has each report {@linkplain MaskReport#rank rank} the writer among the people whom an attacker
   * would suspect. They may include the writer. Masking itself never sees them, so it steers
   * towards none of them.
   */
  public Masking withSuspects(Corpus suspects) {
    return asking(it -> it.suspects = Optional.of(suspects));
  }

  /** Reads the {@linkplain #withSuspects(Corpus) suspects} from a corpus in any layout. */
  public Masking withSuspects(Path corpus, InputFiles files) {
    CorpusFiles read = CorpusFiles.read(corpus, files.inputs());
    List<Path> paths = Stream.concat(Stream.of(corpus), read.files().stream()).toList();
    return withSuspects(read.corpus()).asking(it -> it.suspectFiles = paths);
  }

  /** Masks by {@code default}, {@code paper} or any transformer, with its options. */
  public Masking withMethod(OperatorName method) {
    String id =
        switch (method.id()) {
          case "default" -> "mask";
          case "paper" -> "mask-paper";
          default -> method.id();
        };
    return asking(it -> it.method = new OperatorName(id, method.options()));
  }

  /** Sets how much fluency to spend: {@code light}, {@code balanced} or {@code strong}. */
  public Masking withStrength(String strength) {
    return asking(it -> it.strength = Optional.of(strength));
  }

  /** Takes these names, logins, numbers or addresses as the writer's, and so blanks them. */
  public Masking withIdentity(String... identifiers) {
    if (List.of(identifiers).stream().anyMatch(String::isBlank)) {
      throw new BadInputException("What identifies the writer must not be blank");
    }
    return asking(it -> it.identity = plus(it.identity, identifiers));
  }

  /** Blanks every identifier of these kinds, such as {@code name}, whoever it belongs to. */
  public Masking redacting(String... kinds) {
    return asking(it -> it.kinds = plus(it.kinds, kinds));
  }

  /** Blanks these phrases, whatever their case and spacing. */
  public Masking blanking(String... phrases) {
    if (List.of(phrases).stream().anyMatch(String::isBlank)) {
      throw new BadInputException("A phrase to blank must hold more than white space");
    }
    return asking(it -> it.blanked = plus(it.blanked, phrases));
  }

  @Override
  public MaskReport apply(DocumentFile file) {
    DocumentFile clean = file.scrubbed();
    return reporter(clean).apply(pipeline.get().apply(prepared(clean.document())));
  }

  /**
   * Masks a file for a person to go through. A {@linkplain #reviewedBy reviewer}, if there is one,
   * is asked first, about the draft alone.
   */
  public MaskReview review(DocumentFile file) {
    DocumentFile clean = file.scrubbed();
    return new MaskDraft(
            kit,
            pipeline.get().forReview(),
            prepared(clean.document()),
            request.author,
            terms.reviewer.orElse((document, edit) -> true),
            reporter(clean))
        .review();
  }

  /** Masks a file, which it reads within the standard limits, for a person to go through. */
  public MaskReview review(Path file) {
    return review(InputFiles.standard(inTheReport -> {}).open(file));
  }

  private Function<Result, MaskReport> reporter(DocumentFile clean) {
    MaskingPipeline steps = pipeline.get();
    List<MaskReport.LeftOut> leftOut = steps.identifiersIn(clean.omissions());
    return result -> {
      String prose = result.output().source();
      List<String> notes = new ArrayList<>(request.knownWarnings);
      notes.addAll(absent("protected", terms.protectedPhrases, prose));
      notes.addAll(absent("blanked", request.blanked, prose));
      Optional<MaskReport.Rank> rank = steps.rank(result, notes::add);
      return new MaskReport(
          EditedText.of(clean, result),
          terms.release,
          notes,
          rank,
          steps.remaining(result),
          leftOut,
          request.filesRead());
    };
  }

  private Document prepared(Document document) {
    return request.identity.stream()
        .map(Byline::stated)
        .reduce(locked(document), Document::withByline, (a, b) -> b);
  }

  @Override
  BatchReport apply(Batch folders, boolean asJson) {
    String options =
        describe(
            request.method,
            request.strength,
            request.kinds,
            request.identity,
            request.blanked,
            BatchLedger.fingerprint(request.author));
    if (request.suspects.isPresent()) {
      options += Maps.transformValues(request.suspects.get().authors(), BatchLedger::fingerprint);
    }
    MaskingPipeline steps = pipeline.get();
    Batch batch = folders.dependingOn(options, request.filesRead());
    BatchRunner runner = new BatchRunner(batch);
    if (layoutOf(batch) == Batch.Layout.PAN) {
      return applyToProblems(batch, runner);
    }
    return runner.run(
        runner.withAliases(runner.files(file -> suffix(file, asJson))),
        path -> {
          DocumentFile file = batch.open(path);
          boolean renamed =
              steps.isNamedIn(batch.input.relativize(path), prepared(file.document()));
          return answer(apply(file), asJson, renamed);
        });
  }

  /** Returns the layout that a batch was given, or else that its folder is taken to have. */
  public Batch.Layout layoutOf(Batch batch) {
    return batch.setup.layout.orElseGet(
        () ->
            PanMasking.holdsOnlyProblems(batch.input, batch.output)
                ? Batch.Layout.PAN
                : Batch.Layout.FILES);
  }

  private BatchReport applyToProblems(Batch batch, BatchRunner runner) {
    if (!request.author.equals(Author.UNKNOWN)) {
      throw new BadInputException(
          batch.input
              + ": holds PAN's problems, which bring their own known texts; give no others, or say"
              + " that these are ordinary files (--layout files)");
    }
    List<Path> problems = PanMasking.problems(batch.input);
    for (Path file : runner.inputs()) {
      if (problems.stream()
          .noneMatch(
              p ->
                  file.startsWith(p)
                      || (p.isAbsolute() && file.toAbsolutePath().normalize().startsWith(p)))) {
        runner.skip(file, "is in no problem's folder");
      }
    }
    return runner.run(
        problems.stream()
            .map(
                problem ->
                    new BatchRunner.Item(
                        problem,
                        batch.output.resolve(problem.getFileName()).resolve(PanMasking.ANSWER)))
            .toList(),
        problem -> answerProblem(batch, problem));
  }

  /** The task wants an answer to every problem, so only a strict job withholds one. */
  private BatchRunner.Answer answerProblem(Batch batch, Path problem) {
    List<String> warnings = new ArrayList<>();
    Author author = KnownTexts.readUsable(PanMasking.known(problem), warnings::add);
    TextFile original = TextFile.of(batch.open(problem.resolve(PanMasking.ORIGINAL)));
    Document document = prepared(original.document());
    MaskingPipeline steps = withAuthor(author).pipeline.get();
    Result result = steps.apply(document);
    Optional<MaskReport.Rank> rank = steps.rank(result, warnings::add);
    MaskReport report =
        new MaskReport(
            EditedText.ofLine(original.name(), result),
            terms.release == Release.SAFE ? Release.ALWAYS : terms.release,
            warnings,
            rank,
            steps.remaining(result),
            List.of(),
            List.of());
    String answer = PanMasking.answer(result, kit.analyzer().sentenceSpans(document));
    return new BatchRunner.Answer(
        report.text().map(unused -> answer.getBytes(UTF_8)),
        false,
        report.summary(),
        report.warnings());
  }
}
