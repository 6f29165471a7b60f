package dev.ductus.jobs;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Ordering;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.detectors.changes.SharedPassage;
import dev.ductus.documents.DocumentFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/** Judges the essays of one folder, each in the light of the others. It is thread-safe. */
final class ClassJudge {
  private static final int FEWEST_ESSAYS = 20;

  /** The share of a folder's essays that may have several writers. */
  private static final double MIXED = 0.2;

  /** The job that judges, which has learnt from the folder if it should. */
  final ChangeDetection job;

  private final Optional<ChangeRoster> roster;
  private final Map<Path, DocumentFile> essays;
  private final ListMultimap<Path, ChangeDetectionReport.Shared> shared =
      MultimapBuilder.treeKeys().arrayListValues().build();

  ClassJudge(ChangeDetection given, SortedMap<Path, DocumentFile> essays) {
    this.roster = given.setup.roster;
    this.essays = essays;
    List<Path> paths = List.copyOf(essays.keySet());
    List<DocumentFile> files = List.copyOf(essays.values());
    List<Document> documents = files.stream().map(DocumentFile::document).toList();
    for (SharedPassage found : SharedPassage.among(documents)) {
      for (SharedPassage one : List.of(found, found.reversed())) {
        shared.put(
            paths.get(one.document()),
            new ChangeDetectionReport.Shared(
                one.span(), files.get(one.other()), one.otherSpan(), one.words()));
      }
    }
    job = learns(given) ? given.learningFrom(Author.of(documents), MIXED) : given;
  }

  private boolean learns(ChangeDetection given) {
    Map<String, String> options = given.detector.provenance().options().values();
    boolean several =
        "true".equals(options.get("several"))
            || "true".equals(options.get("lines"))
            || "paper".equals(options.get("method"));
    return essays.size() >= FEWEST_ESSAYS
        && !several
        && !given.setup.alone
        && given.setup.reference.isEmpty();
  }

  /** Learns now, so that no essay's time limit pays for it. */
  void learn() {
    if (job.setup.reference.isPresent() && !essays.isEmpty()) {
      Ordering<DocumentFile> byLength = Ordering.natural().onResultOf(f -> f.text().length());
      job.detect(byLength.sortedCopy(essays.values()).get(essays.size() / 2));
    }
  }

  /** Returns what changes when any shared passage does. */
  String sharing() {
    return shared.toString();
  }

  ChangeDetectionReport judge(Path path, DocumentFile essay) {
    Optional<Path> known = roster.flatMap(table -> table.knownOf(path));
    ChangeDetection own = known.isEmpty() ? job : withKnown(path, known.get());
    Detection detection = own.detect(essay).detection();
    if (roster.isPresent() && known.isEmpty()) {
      detection = detection.withWarning("The roster names no earlier work for this file");
    }
    return new ChangeDetectionReport(essay, detection, shared.get(path));
  }

  private ChangeDetection withKnown(Path essay, Path known) {
    try {
      return job.withKnown(List.of(known), roster.orElseThrow().files);
    } catch (BadInputException e) {
      throw new BadInputException(essay + ": " + e.getMessage(), e);
    }
  }
}
