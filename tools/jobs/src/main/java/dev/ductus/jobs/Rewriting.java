package dev.ductus.jobs;

import com.google.common.collect.ImmutableMap;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Guard;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextFile;
import dev.ductus.formats.TextRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Rewrites files in place, into a style or by any steps. If a step redacts, the file is a
 * {@linkplain DocumentFile#scrubbed clean copy} instead.
 *
 * <pre>{@code
 * RewriteReport report = Rewriting.to(kit, "civil").apply(Path.of("comment.txt"));
 * report.text().ifPresentOrElse(System.out::println, () -> System.err.println(report.summary()));
 * }</pre>
 *
 * <p>Immutable. An empty file is a {@link BadInputException}, and an empty line stays as it is.
 */
public final class Rewriting extends EditingJob<Rewriting, RewriteReport> {
  private static final List<String> STYLES =
      List.of("formal", "informal", "civil", "positive", "negative");
  private static final int LINES_AT_ONCE = 64;

  private final List<OperatorName> names;
  private final List<Guard> guards;
  private final Author author;
  private final Pipeline pipeline;
  private final boolean redacts;

  private Rewriting(
      Toolkit kit, Terms terms, List<OperatorName> names, List<Guard> guards, Author author) {
    super(kit, terms);
    this.names = List.copyOf(names);
    this.guards = List.copyOf(guards);
    this.author = author;
    List<Transformer> steps =
        StepPlanner.create(kit, names, author, !guards.isEmpty() || terms.reviewer.isPresent());
    Pipeline guarded = Pipeline.of(steps).guardedBy(guards.toArray(Guard[]::new));
    this.pipeline = terms.reviewer.map(guarded::reviewedBy).orElse(guarded);
    this.redacts = steps.stream().anyMatch(Transformer::redacts);
  }

  /**
   * Rewrites as {@code formal}, {@code informal}, {@code civil}, {@code positive} or {@code
   * negative}. A host's policy follows the name, as in {@code civil:profanity=1,forbid=widget}.
   */
  public static Rewriting to(Toolkit kit, String style) {
    OperatorName name = OperatorName.parse(style);
    if (!STYLES.contains(name.id())) {
      throw new BadInputException(
          "No style '" + name.id() + "'; there are " + String.join(", ", STYLES));
    }
    return of(kit, List.of(name), List.of(), Author.UNKNOWN);
  }

  /** Rewrites into a style that was learnt, or in reverse into the one that it was learnt from. */
  public static Rewriting learnt(Toolkit kit, Path model, boolean reverse) {
    Options options = Options.of("model", model).with("reverse", reverse);
    return of(kit, List.of(new OperatorName("transfer", options)), List.of(), Author.UNKNOWN);
  }

  /** Runs transformers in order, each fitted to the author, under the guards. */
  public static Rewriting of(
      Toolkit kit, List<OperatorName> steps, List<Guard> guards, Author author) {
    return new Rewriting(kit, new Terms(), steps, guards, author);
  }

  @Override
  Rewriting with(Terms terms) {
    return new Rewriting(kit, terms, names, guards, author);
  }

  @Override
  boolean makesCleanCopy() {
    return redacts;
  }

  @Override
  public RewriteReport apply(DocumentFile file) {
    DocumentFile input = redacts ? file.scrubbed() : file;
    Document document = input.document();
    return new RewriteReport(
        EditedText.of(input, pipeline.apply(locked(document))),
        terms.release,
        absent("protected", terms.protectedPhrases, document.text()));
  }

  /** Rewrites each line of a file by itself, and hands on the reports in order. */
  public void applyToLines(DocumentFile file, Consumer<RewriteReport> reports) {
    List<String> notes = absent("protected", terms.protectedPhrases, TextFile.of(file).text());
    applyToLines(Lines.of(file), notes, answer -> reports.accept(answer.report()));
  }

  /** Passes on an answer for each line or record, in order, as they arrive. */
  public void applyToLines(Lines lines, Consumer<LineAnswer<RewriteReport>> answers) {
    List<String> unmet = new ArrayList<>(terms.protectedPhrases);
    applyToLines(
        lines,
        List.of(),
        answer -> {
          if (answer.failure().isEmpty()) {
            String text = answer.report().edited.before();
            unmet.removeIf(phrase -> absent("protected", List.of(phrase), text).isEmpty());
          }
          answers.accept(answer);
        });
    absent("protected", unmet, "").forEach(lines::warn);
  }

  private void applyToLines(
      Lines lines, List<String> notesOnFirst, Consumer<LineAnswer<RewriteReport>> answers) {
    new LineJob<RewriteReport>("Rewriting", LINES_AT_ONCE, kit.settings().progress()) {
      private List<String> notes = notesOnFirst;

      @Override
      List<RewriteReport> answer(List<List<TextRecord>> rows) {
        List<RewriteReport> reports = new ArrayList<>();
        for (Result result :
            pipeline.applyAll(
                texts(rows, 0).stream().map(text -> locked(Document.of(text))).toList())) {
          String place = rows.get(reports.size()).get(0).place();
          reports.add(new RewriteReport(EditedText.ofLine(place, result), terms.release, notes));
          notes = List.of();
        }
        return reports;
      }

      @Override
      Map<String, Object> cells(RewriteReport report) {
        return ImmutableMap.of(
            "text",
            report.text().orElse(""),
            "status",
            Json.name(report.result().status()),
            NOTE,
            report
                .withheld()
                .map(why -> "withheld, because " + why)
                .or(report.result()::hazard)
                .orElse(""));
      }
    }.run(List.of(lines), answers);
  }

  @Override
  BatchReport apply(Batch batch, boolean asJson) {
    String options = describe(names, guards, BatchLedger.fingerprint(author));
    BatchRunner runner = new BatchRunner(batch.dependingOn(options, List.of()));
    return runner.run(
        runner.files(file -> suffix(file, asJson)),
        file -> answer(apply(batch.open(file)), asJson, false));
  }
}
