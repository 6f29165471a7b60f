package dev.ductus.detectors.changes.detector;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.ClassicModels;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.MultiAuthorModel;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.models.BatchDetector;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Chooses the method, falls back if it must, and assembles the detections. */
final class ChangeDetector implements BatchDetector {
  /** Documents judged at once: enough to fill a model's batches, and few enough to bound memory. */
  private static final int SLICE = 64;

  /** Twice the longest documents that the shipped verdict was calibrated on. */
  private static final int LONGEST_CALIBRATED = 6000;

  private final ChangeDetectorOptions choices;
  private final Context context;
  private final Optional<List<SegmentedDocument>> reference;
  private final Map<ChangeMethod, StackedMethod> prepared = new ConcurrentHashMap<>();

  ChangeDetector(
      ChangeDetectorOptions choices, Context context, Optional<List<SegmentedDocument>> reference) {
    this.choices = choices;
    this.context = context;
    this.reference = reference;
  }

  @Override
  public Detector withReference(Corpus corpus) {
    if (choices.several()) {
      throw new BadInputException(
          "A reference calibrates the verdict, and there is none when several writers are assumed");
    }
    List<SegmentedDocument> honest =
        corpus.authors().values().stream()
            .flatMap(author -> author.texts().stream())
            .map(this::read)
            .filter(document -> document.abstention().isEmpty())
            .toList();
    return new ChangeDetector(choices, context, Optional.of(honest));
  }

  @Override
  public void preload() {
    detect(Document.of("Nothing is read until it is needed. So this needs it.\n\n".repeat(12)));
  }

  @Override
  public List<Detection> detectAll(List<Document> documents) {
    ChangeMethod method = method();
    if (method != ChangeMethod.STACK) {
      return detectAll(method, documents);
    }
    NeuralAttempt<List<Detection>> attempt =
        NeuralAttempt.of(
            context.settings(),
            "changes",
            "The classic method ran in place of the stack",
            () -> detectAll(method, documents),
            () -> detectAll(ChangeMethod.CLASSIC, documents));
    return attempt.value().stream()
        .map(one -> one.abstained() ? one : attempt.report(one))
        .toList();
  }

  private List<Detection> detectAll(ChangeMethod method, List<Document> documents) {
    return Lists.partition(documents, SLICE).stream()
        .flatMap(slice -> judge(method, slice.stream().map(this::read).toList()).stream())
        .toList();
  }

  /** A stack is fitted to one surface member, so a folder's own does not go under the shipped. */
  private ChangeMethod method() {
    boolean classicOnly =
        choices
            .model()
            .filter(ModelFile.CLASSIC::isIn)
            .filter(folder -> !ModelFile.NEURAL.isIn(folder))
            .isPresent();
    return choices.method() == ChangeMethod.STACK && classicOnly
        ? ChangeMethod.CLASSIC
        : choices.method();
  }

  private SegmentedDocument read(Document document) {
    return SegmentedDocument.of(document, choices, context.analyzer());
  }

  private List<Detection> judge(ChangeMethod method, List<SegmentedDocument> documents) {
    List<SegmentedDocument> fit = documents.stream().filter(d -> d.abstention().isEmpty()).toList();
    Iterator<Optional<BoundaryScores>> findings = find(method, fit).iterator();
    List<Detection> detections = new ArrayList<>();
    for (SegmentedDocument document : documents) {
      Optional<BoundaryScores> finding =
          document.abstention().isEmpty() ? findings.next() : Optional.empty();
      String reason = document.abstention().orElse("Too little text on one side of every boundary");
      detections.add(
          finding
              .map(found -> report(method, document, found))
              .orElseGet(() -> ChangeReportBuilder.abstain(method, document, reason)));
    }
    return detections;
  }

  private List<Optional<BoundaryScores>> find(
      ChangeMethod method, List<SegmentedDocument> documents) {
    if (documents.isEmpty()) {
      return List.of();
    }
    if (method == ChangeMethod.PAPER) {
      List<List<String>> units = documents.stream().map(SegmentedDocument::evidence).toList();
      return new MajorityVoteMethod(context, choices)
          .find(units).stream().map(Optional::of).toList();
    }
    return prepared.computeIfAbsent(method, this::prepare).find(documents);
  }

  private StackedMethod prepare(ChangeMethod method) {
    StackedModel stack =
        method == ChangeMethod.CLASSIC
            ? classic().stack()
            : ModelFile.NEURAL.load(context, choices.model());
    StackedMethod stacked =
        new StackedMethod(context, choices, classic().surface(), stack, verdict());
    if (reference.isPresent()) {
      return stacked.calibratedOn(reference.get());
    }
    if (!choices.several()) {
      stacked.checkRate();
    }
    return stacked;
  }

  private ClassicModels classic() {
    return ModelFile.CLASSIC.load(context, choices.model());
  }

  private MultiAuthorModel verdict() {
    return ModelFile.VERDICT.load(context, choices.model());
  }

  private Detection report(
      ChangeMethod method, SegmentedDocument document, BoundaryScores finding) {
    List<Integer> writers =
        WriterGrouper.of(
            context.analyzer(), verdict().comparison(), document.evidence(), finding.changes());
    Detection detection = ChangeReportBuilder.of(method, document, finding, writers);
    if (method == ChangeMethod.PAPER && !choices.lines()) {
      return detection.withWarning(
          "The paper's method assumes several writers, and finds changes in most texts by one");
    }
    int words = document.evidence().stream().mapToInt(ProsePieces::words).sum();
    return !choices.several() && reference.isEmpty() && words > LONGEST_CALIBRATED
        ? detection.withWarning(
            "The false-alarm rate was calibrated on shorter texts; give a reference of this length")
        : detection;
  }
}
