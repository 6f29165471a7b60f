package dev.ductus.training.changes;

import dev.ductus.Analyzer;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.Comparison;
import dev.ductus.detectors.changes.model.Passage;
import dev.ductus.detectors.changes.model.Prose;
import dev.ductus.detectors.changes.model.Reading;
import dev.ductus.detectors.changes.model.Scan;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.evaluation.changes.Labelled;
import dev.ductus.evaluation.changes.Source;
import dev.ductus.evaluation.changes.Splicer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prose to splice, read as the detector reads it. Splices share text, so readings are cached. */
final class Essays {
  /** A text that is much else than prose is a list or a digest, often of many people's words. */
  private static final double LEAST_PROSE = 0.85;

  private final Operators kit;
  private final Splicer splicer;
  private final Map<String, Reading> readings = new HashMap<>();

  Essays(Operators kit, List<Source> sources) {
    this.kit = kit;
    List<Source> clean = new ArrayList<>();
    for (Source source : sources) {
      String text = String.join("\n\n", source.paragraphs());
      List<String> own = Passage.evidence(Passage.of(text, Unit.PARAGRAPH, analyzer()));
      if (own.stream().mapToInt(Prose::words).sum() >= LEAST_PROSE * Prose.words(text)) {
        clean.add(new Source(source.author(), source.subject(), source.field(), own));
      }
    }
    this.splicer = new Splicer(clean, kit.settings().seed());
  }

  Analyzer analyzer() {
    return kit.analyzer();
  }

  List<Labelled> documents(Splicer.Kind kind, int words, int most) {
    return splicer.documents(kind, words, most);
  }

  List<Reading> pieces(List<String> paragraphs) {
    return read(Prose.of(paragraphs, analyzer()));
  }

  Scan scan(Labelled document, Comparison comparison) {
    Prose prose = Prose.of(document.units(), analyzer());
    return new Scan(prose, read(prose), comparison);
  }

  private List<Reading> read(Prose prose) {
    return prose.texts().stream()
        .map(text -> readings.computeIfAbsent(text, Reading::new))
        .toList();
  }
}
