package dev.ductus.server;

import static dev.ductus.server.Field.FORMAT;
import static dev.ductus.server.Field.KNOWN;
import static dev.ductus.server.Field.LINES;
import static dev.ductus.server.Field.METHOD;
import static dev.ductus.server.Field.OPTIONS;
import static dev.ductus.server.Field.TEXT;

import dev.ductus.BadInputException;
import dev.ductus.Kind;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.Attribution;
import dev.ductus.jobs.ChangeDetection;
import dev.ductus.jobs.Contrast;
import dev.ductus.jobs.DeltaSettings;
import dev.ductus.jobs.Detecting;
import dev.ductus.jobs.Embedder;
import dev.ductus.jobs.Generating;
import dev.ductus.jobs.Grouping;
import dev.ductus.jobs.Profiling;
import dev.ductus.jobs.ProseReport;
import dev.ductus.jobs.Scoring;
import dev.ductus.jobs.Verification;
import dev.ductus.server.Field.Shape;
import java.util.List;

/** The jobs that leave their texts as they are. */
final class AnalysisRoutes {
  private static final String VERIFIER = "authorship";

  private static final Field DETECTOR = new Field("detector", Shape.STRING, METHOD.description());
  private static final Field METRIC = new Field("metric", Shape.STRING, METHOD.description());
  private static final Field BEFORE = new Field("before", Shape.TEXT, "The text.");
  private static final Field AFTER = new Field("after", Shape.TEXT, "Its rewrite.");
  private static final Field CANDIDATES = new Field("corpus", Shape.CORPUS, "The candidates.");
  private static final Field OTHERS =
      new Field("reference", Shape.CORPUS, "Texts of the same kind by other people.");
  private static final Field LIKE_TEXTS =
      new Field("reference", Shape.TEXTS, "Texts like this one, each by one writer.");
  private static final Field WINDOW =
      new Field("window", Shape.INTEGER, "Attribute each window of so many words.");
  private static final Field STEP =
      new Field("step", Shape.INTEGER, "Words from one window to the next; a quarter by default.");
  private static final Field POOLED =
      new Field("text", Shape.TEXTS, "The text, or several to pool into one vector.");
  private static final Field TEXTS = new Field("texts", Shape.TEXTS, "The texts.");
  private static final Field GROUPS =
      new Field("groups", Shape.INTEGER, "How many; by default the best fit.");
  private static final Field DISTANCE =
      new Field("distance", Shape.STRING, "A classical distance, such as burrows.");
  private static final Field FIRST = new Field("first", Shape.TEXTS, "One corpus.");
  private static final Field SECOND = new Field("second", Shape.TEXTS, "The other.");
  private static final Field SEGMENT = new Field("segment", Shape.INTEGER, "Words in a segment.");
  private static final Field TOP = new Field("top", Shape.INTEGER, "Words to list for each.");
  private static final Field SYSTEM = new Field("system", Shape.STRING, "The chat's instruction.");
  private static final Field TASK =
      new Field("task", Shape.STRING, "Ask for a rewrite, such as paraphrase or formal.");
  private static final Field MAX_TOKENS =
      new Field("maxTokens", Shape.INTEGER, "Cut the reply after so many tokens.");

  private final Toolkit kit;
  private final OperatorPolicy operators;

  AnalysisRoutes(Toolkit kit, OperatorPolicy operators) {
    this.kit = kit;
    this.operators = operators;
  }

  List<Route> routes() {
    return List.of(
        Route.job(
            "verify",
            "Weighs whether the writer of the known texts wrote this one.",
            List.of(TEXT, KNOWN),
            List.of(FORMAT, OTHERS, METHOD, OPTIONS),
            this::verify),
        Route.job(
            "attribute",
            "Ranks the candidates for a text.",
            List.of(TEXT, CANDIDATES),
            List.of(FORMAT, OTHERS, WINDOW, STEP, METHOD, OPTIONS),
            this::attribute),
        Route.job(
            "changes",
            "Finds where the writer changes.",
            List.of(TEXT),
            List.of(FORMAT, KNOWN, LIKE_TEXTS, OPTIONS),
            this::changes),
        new Route(
            "/v1/detect",
            "Runs any detector.",
            List.of(TEXT, DETECTOR),
            List.of(FORMAT, LINES, KNOWN, OPTIONS),
            "Detection",
            Route.Manner.BATCHED,
            this::detect),
        Route.job(
            "score",
            "Compares a text with its rewrite by any metric.",
            List.of(BEFORE, AFTER, METRIC),
            List.of(FORMAT, LINES, KNOWN, OPTIONS),
            this::score),
        Route.job(
                "embed",
                "Gives a text's vector.",
                List.of(POOLED),
                List.of(FORMAT, LINES, METHOD, OPTIONS),
                this::embed)
            .answering("Vector"),
        Route.job(
            "cluster",
            "Groups texts by style.",
            List.of(TEXTS),
            List.of(FORMAT, GROUPS, DISTANCE),
            this::cluster),
        Route.job(
            "contrast",
            "Finds the words that one corpus prefers and another avoids.",
            List.of(FIRST, SECOND),
            List.of(FORMAT, SEGMENT, TOP),
            this::contrast),
        Route.job(
            "profile",
            "Describes a writer's habits.",
            List.of(KNOWN),
            List.of(),
            form ->
                Answer.of(Profiling.of(kit).profile(KNOWN.name(), form.author(KNOWN), form::warn))),
        Route.job(
            "read",
            "Shows the prose that the jobs see in a file, and what they leave out.",
            List.of(TEXT),
            List.of(FORMAT),
            form -> Answer.of(new ProseReport(form.text(TEXT)))),
        Route.job(
            "generate",
            "Gives the default chat model's reply.",
            List.of(TEXT),
            List.of(FORMAT, SYSTEM, TASK, MAX_TOKENS),
            this::generate));
  }

  private Answer verify(Form form) {
    Verification job = Verification.of(kit, operators.named(Kind.DETECTOR, form, METHOD, VERIFIER));
    job = form.has(OTHERS) ? job.withReference(form.corpus(OTHERS)) : job;
    return Answer.of(job.withKnown(form.author(KNOWN)).verify(form.text(TEXT)));
  }

  private Answer attribute(Form form) {
    if (form.has(STEP) && !form.has(WINDOW)) {
      throw new BadInputException("'step' needs 'window'");
    }
    Attribution job = Attribution.of(kit, operators.named(Kind.DETECTOR, form, METHOD, VERIFIER));
    job = form.has(OTHERS) ? job.withReference(form.corpus(OTHERS)) : job;
    job = job.withCandidates(form.corpus(CANDIDATES));
    DocumentFile text = form.text(TEXT);
    if (!form.has(WINDOW)) {
      return Answer.of(job.attribute(text));
    }
    int window = form.integer(WINDOW).orElseThrow();
    return Answer.of(job.roll(text, window, form.integer(STEP).orElse(Math.max(1, window / 4))));
  }

  private Answer changes(Form form) {
    ChangeDetection job =
        ChangeDetection.of(
            kit, operators.named(Kind.DETECTOR, "changes", form.options(OPTIONS)).options());
    job = form.has(LIKE_TEXTS) ? job.withReference(form.author(LIKE_TEXTS)) : job;
    job = form.has(KNOWN) ? job.withKnown(form.author(KNOWN)) : job;
    return Answer.of(job.detect(form.text(TEXT)));
  }

  private List<Answer> detect(List<Form> forms) {
    Form terms = forms.get(0);
    Detecting plain = Detecting.of(kit, operators.named(Kind.DETECTOR, terms, DETECTOR, ""));
    Detecting job = terms.has(KNOWN) ? plain.withKnown(terms.author(KNOWN)) : plain;
    // So far the warnings are on the known texts, which every form has.
    List.copyOf(terms.warnings()).forEach(warning -> forms.forEach(form -> form.warn(warning)));
    List<DocumentFile> texts = forms.stream().map(form -> form.text(TEXT)).toList();
    return terms.flag(LINES)
        ? texts.stream()
            .map(text -> Answer.lines(out -> job.detectLines(text, out::accept)))
            .toList()
        : job.detectAll(texts).stream().map(Answer::of).toList();
  }

  private Answer score(Form form) {
    Scoring job =
        Scoring.of(kit, operators.named(Kind.METRIC, form, METRIC, ""))
            .withAuthor(form.author(KNOWN));
    DocumentFile before = form.text(BEFORE);
    DocumentFile after = form.text(AFTER);
    return form.flag(LINES)
        ? Answer.lines(out -> job.scoreLines(before, after, out::accept))
        : Answer.of(job.score(before, after));
  }

  private Answer embed(Form form) {
    String usual = kit.settings().classic() ? "habits" : "style";
    Embedder job = Embedder.of(kit, operators.named(Kind.ENCODER, form, METHOD, usual));
    List<DocumentFile> texts = form.texts(POOLED);
    return form.flag(LINES)
        ? Answer.lines(out -> job.embedLines(texts, out::accept))
        : Answer.of(job.embed(texts));
  }

  private Answer cluster(Form form) {
    Grouping job =
        form.string(DISTANCE)
            .map(name -> Grouping.of(kit, DeltaSettings.standard().withDistance(name)))
            .orElse(Grouping.of(kit));
    return Answer.of(
        form.integer(GROUPS).map(job::withGroups).orElse(job).group(form.texts(TEXTS)));
  }

  private Answer contrast(Form form) {
    Contrast job = Contrast.of(kit);
    job = form.integer(SEGMENT).map(job::withSegments).orElse(job);
    job = form.integer(TOP).map(job::withTop).orElse(job);
    return Answer.of(job.contrast(form.texts(FIRST), form.texts(SECOND)));
  }

  private Answer generate(Form form) {
    Generating job = Generating.of(kit);
    job = form.string(SYSTEM).map(job::withSystem).orElse(job);
    job = form.string(TASK).map(job::withTask).orElse(job);
    job = form.integer(MAX_TOKENS).map(job::withMaxTokens).orElse(job);
    return Answer.of(job.reply(form.text(TEXT)));
  }
}
