package dev.ductus.detectors.changes.detector;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.detectors.changes.Role;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.ProseBlocks;
import dev.ductus.detectors.changes.model.ProsePieces;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A document, split and sifted.
 *
 * @param evidence the own words of the passages that are prose
 * @param paragraphs the same by paragraph, whatever the unit
 * @param opensParagraph whether each unit of the evidence does
 * @param abstention why it cannot be judged, if it cannot
 */
record SegmentedDocument(
    List<DocumentUnit> passages,
    List<String> evidence,
    List<String> paragraphs,
    List<Boolean> opensParagraph,
    Optional<String> abstention) {
  static final int FEWEST_WORDS = 100;

  static SegmentedDocument of(Document document, ChangeDetectorOptions choices, Analyzer analyzer) {
    String text = document.text();
    List<DocumentUnit> passages =
        typed(
            choices.lines()
                ? DocumentUnit.lines(text)
                : DocumentUnit.of(text, choices.unit(), analyzer),
            choices);
    List<String> evidence = DocumentUnit.evidence(passages);
    List<DocumentUnit> paragraphs =
        choices.lines() || choices.unit() == Granularity.PARAGRAPH
            ? passages
            : typed(DocumentUnit.of(text, Granularity.PARAGRAPH, analyzer), choices);
    Set<Integer> openings =
        paragraphs.stream().map(p -> p.span().start()).collect(Collectors.toSet());
    return new SegmentedDocument(
        passages,
        evidence,
        DocumentUnit.evidence(paragraphs),
        passages.stream()
            .filter(unit -> unit.role() == Role.PROSE)
            .map(unit -> openings.contains(unit.span().start()))
            .toList(),
        Optional.ofNullable(obstacle(evidence, choices, analyzer)));
  }

  private static List<DocumentUnit> typed(
      List<DocumentUnit> passages, ChangeDetectorOptions choices) {
    return choices.typography() ? passages : passages.stream().map(DocumentUnit::plain).toList();
  }

  private static @Nullable String obstacle(
      List<String> evidence, ChangeDetectorOptions choices, Analyzer analyzer) {
    if (choices.lines()) {
      return evidence.size() < 2 ? "There is no boundary between two lines" : null;
    }
    String all = String.join("\n", evidence);
    if (!analyzer.understands(Document.of(all))) {
      return "The text is not English";
    }
    if (ProsePieces.words(all) < FEWEST_WORDS) {
      return tooLittle(ProsePieces.words(all));
    }
    if (evidence.size() < 2) {
      return choices.unit() == Granularity.PARAGRAPH
          ? "There is only one paragraph of prose; try the unit 'sentence'"
          : "There is only one sentence of prose";
    }
    return null;
  }

  /** Returns the evidence in blocks. */
  ProseBlocks blocks() {
    return ProseBlocks.of(evidence, opensParagraph::get);
  }

  /** Spreads a value for each unit of evidence over all units; the others have none. */
  List<OptionalDouble> perUnit(List<Double> values) {
    Iterator<Double> next = values.iterator();
    return passages.stream()
        .map(u -> u.role() == Role.PROSE ? OptionalDouble.of(next.next()) : OptionalDouble.empty())
        .toList();
  }

  static String tooLittle(int words) {
    return "Too little text: %d words of the writer's own prose, and %d are needed"
        .formatted(words, FEWEST_WORDS);
  }

  @Override
  public String toString() {
    return "SegmentedDocument[" + passages.size() + " units]";
  }
}
