package dev.ductus.detectors.changes.detector;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.ClassicModels;
import dev.ductus.detectors.changes.model.KnownWork;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.PassageModel;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.models.BatchDetector;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the method, falls back if it must, and assembles the detections. */
final class ChangeDetector implements BatchDetector {
  /** Documents judged at once: enough to fill a model's batches, and few enough to bound memory. */
  private static final int SLICE = 64;

  private final ChangeDetectorOptions choices;
  private final Context context;
  private final Optional<ClassReference> reference;
  private final List<String> known;
  private final Supplier<PassageVerdict> verdict = Suppliers.memoize(this::prepare);

  ChangeDetector(
      ChangeDetectorOptions choices,
      Context context,
      Optional<ClassReference> reference,
      List<String> known) {
    this.choices = choices;
    this.context = context;
    this.reference = reference;
    this.known = known;
  }

  @Override
  public Detector withReference(Corpus corpus) {
    ClassReference texts = new ClassReference(texts(corpus, "A reference"), choices, context);
    return new ChangeDetector(choices, context, Optional.of(texts), known);
  }

  /** Returns a detector that compares each passage with the writer's earlier work. */
  @Override
  public Detector fit(Corpus earlier) {
    List<String> blocks =
        texts(earlier, "Earlier work").stream()
            .flatMap(text -> read(text).blocks().texts().stream())
            .toList();
    int words = blocks.stream().mapToInt(ProsePieces::words).sum();
    if (words < SegmentedDocument.FEWEST_WORDS) {
      throw new BadInputException(
          "The earlier work cannot be compared with. " + SegmentedDocument.tooLittle(words));
    }
    return new ChangeDetector(choices, context, reference, blocks);
  }

  private List<Document> texts(Corpus corpus, String what) {
    if (choices.several()) {
      throw new BadInputException(
          what + " serves the verdict, and there is none when several writers are assumed");
    }
    return corpus.authors().values().stream().flatMap(author -> author.texts().stream()).toList();
  }

  @Override
  public void preload() {
    SegmentedDocument sample =
        read(Document.of("Nothing is read until it is needed. So this needs it.\n\n".repeat(12)));
    attempt(
        method -> {
          boundaries(method, List.of(sample));
          return judge(method, List.of(sample));
        });
  }

  @Override
  public List<Detection> detectAll(List<Document> documents) {
    // A verdict seldom needs the stack, and one document's need must not show in another's answer.
    return Lists.partition(documents, choices.several() ? SLICE : 1).stream()
        .map(slice -> slice.stream().map(this::read).toList())
        .flatMap(slice -> attempt(method -> judge(method, slice)).stream())
        .toList();
  }

  private List<Detection> attempt(Function<ChangeMethod, List<Detection>> work) {
    ChangeMethod method = method();
    if (method != ChangeMethod.STACK) {
      return work.apply(method);
    }
    NeuralAttempt<List<Detection>> attempt =
        NeuralAttempt.of(
            context.settings(),
            "changes",
            "The classic method ran in place of the stack",
            () -> work.apply(method),
            () -> work.apply(ChangeMethod.CLASSIC));
    return attempt.value().stream()
        .map(one -> one.abstained() ? one : attempt.report(one))
        .toList();
  }

  /** A stack is fitted to one surface member, so a folder's own does not go under the shipped. */
  private ChangeMethod method() {
    return choices.method() == ChangeMethod.STACK
            && has(ModelFile.CLASSIC)
            && !has(ModelFile.NEURAL)
        ? ChangeMethod.CLASSIC
        : choices.method();
  }

  private boolean has(ModelFile<?> file) {
    return choices.model().filter(file::isIn).isPresent();
  }

  private SegmentedDocument read(Document document) {
    return SegmentedDocument.of(document, choices, context.analyzer());
  }

  private List<Detection> judge(ChangeMethod method, List<SegmentedDocument> documents) {
    List<SegmentedDocument> fit = documents.stream().filter(d -> d.abstention().isEmpty()).toList();
    Iterator<Optional<Finding>> findings = find(method, fit).iterator();
    List<Detection> detections = new ArrayList<>();
    for (SegmentedDocument document : documents) {
      Optional<Finding> finding =
          document.abstention().isEmpty() ? findings.next() : Optional.empty();
      String reason = document.abstention().orElse("Too little text on one side of every boundary");
      detections.add(
          finding
              .map(found -> report(method, document, found))
              .orElseGet(() -> ChangeReportBuilder.abstain(method, document, reason)));
    }
    return detections;
  }

  private List<Optional<Finding>> find(ChangeMethod method, List<SegmentedDocument> documents) {
    if (!choices.several() || documents.isEmpty()) {
      return documents.stream().map(document -> test(method, document)).toList();
    }
    List<BoundaryScores> scores = boundaries(method, documents);
    return IntStream.range(0, documents.size())
        .mapToObj(i -> Optional.of(grouped(documents.get(i), scores.get(i))))
        .toList();
  }

  private List<BoundaryScores> boundaries(ChangeMethod method, List<SegmentedDocument> documents) {
    return method == ChangeMethod.PAPER
        ? new MajorityVoteMethod(context, choices)
            .find(documents.stream().map(SegmentedDocument::evidence).toList())
        : stacked(method).find(documents);
  }

  private Optional<Finding> test(ChangeMethod method, SegmentedDocument document) {
    Supplier<float[]> odds = () -> stacked(method).odds(List.of(document)).get(0).stacked();
    if (has(ModelFile.VERDICT)
        && !has(ModelFile.PASSAGES)
        && reference.isEmpty()
        && known.isEmpty()) {
      return new ChangePointVerdict(load(ModelFile.VERDICT), choices, context.analyzer())
          .judge(document, odds.get())
          .map(scores -> grouped(document, scores));
    }
    return verdict.get().judge(document, odds);
  }

  private Finding grouped(SegmentedDocument document, BoundaryScores scores) {
    List<Integer> writers =
        WriterGrouper.of(load(ModelFile.PASSAGES)::logRatio, document.evidence(), scores.changes());
    return new Finding(
        writers, scores.probabilities(), scores.pValue(), scores.votes(), Optional.empty());
  }

  private StackedMethod stacked(ChangeMethod method) {
    ClassicModels classic = load(ModelFile.CLASSIC);
    StackedModel stack = method == ChangeMethod.CLASSIC ? classic.stack() : load(ModelFile.NEURAL);
    return new StackedMethod(context, choices, classic.surface(), stack);
  }

  private PassageVerdict prepare() {
    // A damaged folder is refused at once, and not at the first text that needs its boundaries.
    Stream.<ModelFile<?>>of(ModelFile.CLASSIC, ModelFile.NEURAL)
        .filter(this::has)
        .forEach(this::load);
    PassageModel passages = load(ModelFile.PASSAGES);
    return new PassageVerdict(
        passages,
        load(ModelFile.MACHINE),
        reference.flatMap(ClassReference::model),
        known.isEmpty() ? Optional.empty() : Optional.of(new KnownWork(passages, known)),
        choices.falseAlarms());
  }

  private <T> T load(ModelFile<T> file) {
    return file.load(context, choices.model());
  }

  private Detection report(ChangeMethod method, SegmentedDocument document, Finding finding) {
    Detection detection = ChangeReportBuilder.of(method, document, finding);
    if (method == ChangeMethod.PAPER && !choices.lines()) {
      return detection.withWarning(
          "The paper's method assumes several writers, and finds changes in most texts by one");
    }
    if (reference.isEmpty() || finding.verdict().orElseThrow().referenceTexts() > 0) {
      return detection;
    }
    return detection.withWarning(
        reference.get().model().isPresent()
            ? "The text is far longer than any of the reference, so the shipped model judged it"
            : "Fewer than %d different texts of the reference have paragraphs to learn from, so the shipped model judged this"
                .formatted(ClassReference.FEWEST_TEXTS));
  }
}
