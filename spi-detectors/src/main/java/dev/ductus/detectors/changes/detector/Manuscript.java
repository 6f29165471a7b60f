package dev.ductus.detectors.changes.detector;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.Passage;
import dev.ductus.detectors.changes.model.Prose;
import dev.ductus.detectors.changes.model.Unit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A document, split and sifted.
 *
 * @param evidence the own words of the passages that are prose
 * @param paragraphs the same by paragraph, whatever the unit
 * @param abstention why it cannot be judged, if it cannot
 */
record Manuscript(
    List<Passage> passages,
    List<String> evidence,
    List<String> paragraphs,
    Optional<String> abstention) {
  static final int FEWEST_WORDS = 100;

  static Manuscript of(Document document, Choices choices, Analyzer analyzer) {
    String text = document.text();
    List<Passage> passages =
        typed(
            choices.lines() ? Passage.lines(text) : Passage.of(text, choices.unit(), analyzer),
            choices);
    List<String> evidence = Passage.evidence(passages);
    List<String> paragraphs =
        choices.lines() || choices.unit() == Unit.PARAGRAPH
            ? evidence
            : Passage.evidence(typed(Passage.of(text, Unit.PARAGRAPH, analyzer), choices));
    return new Manuscript(
        passages, evidence, paragraphs, Optional.ofNullable(obstacle(evidence, choices, analyzer)));
  }

  private static List<Passage> typed(List<Passage> passages, Choices choices) {
    return choices.typography() ? passages : passages.stream().map(Typography::plain).toList();
  }

  private static @Nullable String obstacle(
      List<String> evidence, Choices choices, Analyzer analyzer) {
    if (choices.lines()) {
      return evidence.size() < 2 ? "There is no boundary between two lines" : null;
    }
    String all = String.join("\n", evidence);
    if (!analyzer.understands(Document.of(all))) {
      return "The text is not English";
    }
    if (Prose.words(all) < FEWEST_WORDS) {
      return "Too little text: %d words of the writer's own prose, and %d are needed"
          .formatted(Prose.words(all), FEWEST_WORDS);
    }
    if (evidence.size() < 2) {
      return choices.unit() == Unit.PARAGRAPH
          ? "There is only one paragraph of prose; try the unit 'sentence'"
          : "There is only one sentence of prose";
    }
    return null;
  }

  @Override
  public String toString() {
    return "Manuscript[" + passages.size() + " units]";
  }
}
