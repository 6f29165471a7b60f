package dev.ductus.server;

import com.google.common.primitives.Doubles;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Guard;
import dev.ductus.Kind;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.jobs.EditingJob;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.Masking;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Release;
import dev.ductus.jobs.RewriteReport;
import dev.ductus.jobs.Rewriting;
import dev.ductus.server.Field.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** The jobs that change a text. They release it by the command line's rules. */
final class EditingRoutes {
  private static final Field PROTECT =
      new Field("protect", Shape.STRINGS, "Phrases never to change.");
  static final Field DOWNLOAD =
      new Field("download", Shape.FLAG, "Answer with the new file, unless it is withheld.");
  static final Field ALLOW_PARTIAL =
      new Field("allowPartial", Shape.FLAG, "Release a file that would be withheld.");
  private static final Field STRICT =
      new Field("strict", Shape.FLAG, "Withhold any partial rewrite, or one of unknown risk.");

  private static final Field ME =
      new Field("me", Shape.STRINGS, "The writer's names, logins, numbers and addresses.");
  private static final Field SUSPECTS =
      new Field("corpus", Shape.CORPUS, "The suspects among whom to rank the writer.");
  private static final Field STRENGTH =
      new Field("strength", Shape.STRING, "light, balanced or strong.");
  private static final Field REDACT =
      new Field("redact", Shape.STRINGS, "Kinds of anyone's identifiers to blank, or all.");
  private static final Field BLANK = new Field("blank", Shape.STRINGS, "Phrases to blank.");

  /** What {@link #masking} reads. */
  static final List<Field> MASKING =
      List.of(
          Field.FORMAT,
          Field.KNOWN,
          ME,
          SUSPECTS,
          STRENGTH,
          REDACT,
          BLANK,
          PROTECT,
          Field.METHOD,
          Field.OPTIONS);

  private static final Field TO =
      new Field("to", Shape.STRING, "formal, informal, civil, positive, negative or a preset.");
  private static final Field STEPS =
      new Field("steps", Shape.STRINGS, "Transformers in order, each as ID:KEY=VALUE,...");
  private static final Field AT_LEAST =
      new Field("atLeast", Shape.BOUNDS, "The least that a rewritten sentence may score.");
  private static final Field AT_MOST =
      new Field("atMost", Shape.BOUNDS, "The most that a rewritten sentence may score.");

  private final Toolkit kit;
  private final OperatorPolicy operators;

  EditingRoutes(Toolkit kit, OperatorPolicy operators) {
    this.kit = kit;
    this.operators = operators;
  }

  List<Route> routes() {
    return Stream.of(
            Route.job(
                "mask",
                "Turns a writer's habits around, and blanks their identifiers.",
                List.of(Field.TEXT),
                releasing(MASKING),
                form -> whole(masking(form), form)),
            Route.job(
                "rewrite",
                "Rewrites a text in another style.",
                List.of(Field.TEXT, TO),
                releasing(List.of(Field.FORMAT, Field.LINES, PROTECT)),
                form -> rewrite(style(form), form)),
            Route.job(
                "apply",
                "Runs transformers in order.",
                List.of(Field.TEXT, STEPS),
                releasing(
                    List.of(Field.FORMAT, Field.LINES, PROTECT, Field.KNOWN, AT_LEAST, AT_MOST)),
                form -> rewrite(steps(form), form)))
        .map(route -> route.answering("Rewrite"))
        .toList();
  }

  private static List<Field> releasing(List<Field> fields) {
    return Stream.concat(fields.stream(), Stream.of(STRICT, DOWNLOAD, ALLOW_PARTIAL)).toList();
  }

  Masking masking(Form form) {
    Masking job =
        Masking.of(kit)
            .withMethod(operators.named(Kind.TRANSFORMER, form, Field.METHOD, "mask"))
            .withAuthor(form.author(Field.KNOWN))
            .withIdentity(form.strings(ME))
            .redacting(form.strings(REDACT))
            .blanking(form.strings(BLANK))
            .protecting(form.strings(PROTECT));
    job = form.string(STRENGTH).map(job::withStrength).orElse(job);
    return form.has(SUSPECTS) ? job.withSuspects(form.corpus(SUSPECTS)) : job;
  }

  private Rewriting style(Form form) {
    String typed = form.string(TO).orElseThrow();
    OperatorName checked = operators.named(Kind.TRANSFORMER, typed, Options.NONE);
    return operators.isPreset(typed)
        ? Rewriting.of(kit, List.of(checked), List.of(), Author.UNKNOWN)
        : Rewriting.to(kit, typed);
  }

  private Rewriting steps(Form form) {
    List<OperatorName> steps =
        Stream.of(form.strings(STEPS))
            .map(step -> operators.named(Kind.TRANSFORMER, step, Options.NONE))
            .toList();
    Author author = form.author(Field.KNOWN);
    List<Guard> guards = new ArrayList<>(guards(form, AT_LEAST, author, Guard::atLeast));
    guards.addAll(guards(form, AT_MOST, author, Guard::atMost));
    return Rewriting.of(kit, steps, guards, author);
  }

  private List<Guard> guards(
      Form form, Field field, Author author, BiFunction<Metric, Double, Guard> guard) {
    List<Guard> guards = new ArrayList<>();
    for (var entry : form.options(field).values().entrySet()) {
      OperatorName metric = operators.named(Kind.METRIC, entry.getKey(), Options.NONE);
      Double bound = Doubles.tryParse(entry.getValue());
      if (bound == null || bound.isNaN()) {
        throw Form.mistyped(field);
      }
      guards.add(guard.apply(kit.metric(metric.id(), metric.options()).fit(author), bound));
    }
    return guards;
  }

  private static Answer rewrite(Rewriting plain, Form form) {
    Rewriting job = plain.protecting(form.strings(PROTECT));
    if (!form.flag(Field.LINES)) {
      return whole(job, form);
    }
    if (form.flag(DOWNLOAD)) {
      throw new BadInputException("Give 'lines' or 'download', not both");
    }
    AtomicBoolean withheld = new AtomicBoolean();
    Answer lines =
        Answer.lines(
            out ->
                job.withRelease(release(form))
                    .applyToLines(
                        form.text(Field.TEXT),
                        report -> {
                          withheld.compareAndSet(false, report.withheld().isPresent());
                          out.accept(report);
                        }));
    return withheld.get() ? lines.withStatus(HttpStatus.UNPROCESSABLE_ENTITY_422) : lines;
  }

  private static Answer whole(EditingJob<?, ?> job, Form form) {
    RewriteReport report = job.withRelease(release(form)).apply(form.text(Field.TEXT));
    if (report.withheld().isPresent()) {
      return withheld(report);
    }
    return form.flag(DOWNLOAD)
        ? file(report, report.bytes().orElseThrow(), form)
        : Answer.of(report);
  }

  /** JSON shows the hazard beside the text, so its reader cannot mistake a draft for a success. */
  private static Release release(Form form) {
    if (form.flag(STRICT) && form.flag(ALLOW_PARTIAL)) {
      throw new BadInputException("Give 'strict' or 'allowPartial', not both");
    }
    Release usual =
        form.flag(DOWNLOAD) && !form.flag(ALLOW_PARTIAL) ? Release.SAFE : Release.ALWAYS;
    return form.flag(STRICT) ? Release.STRICT : usual;
  }

  static Answer withheld(RewriteReport report) {
    return Answer.of(report).withStatus(HttpStatus.UNPROCESSABLE_ENTITY_422);
  }

  /** The file never takes the upload's name, which may be its writer's. */
  static Answer file(RewriteReport report, byte[] content, Form form) {
    report.warnings().forEach(form::warn);
    String extension =
        switch (report.format()) {
          case DOCX -> "docx";
          case HTML -> "html";
          case MARKDOWN -> "md";
          case LATEX -> "tex";
          default -> "txt";
        };
    Answer file =
        Answer.of(Answer.FILE, content)
            .withHeader("Content-Disposition", "attachment; filename=\"text." + extension + "\"");
    OptionalDouble risk =
        report instanceof MaskReport mask ? mask.risk().after().asDouble() : OptionalDouble.empty();
    return risk.isEmpty()
        ? file
        : file.withHeader("Ductus-Risk", String.valueOf(risk.getAsDouble()));
  }
}
