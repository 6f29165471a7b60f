package dev.ductus.training.changes;

import dev.ductus.Analyzer;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.BlockComparator;
import dev.ductus.detectors.changes.model.ChangePointScan;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.evaluation.changes.DocumentSplicer;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.evaluation.changes.SpliceSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prose to splice, read as the detector reads it. Splices share text, so readings are cached. */
final class SpliceCorpus {
  /** A text that is much else than prose is a list or a digest, often of many people's words. */
  private static final double LEAST_PROSE = 0.85;

  private final Operators kit;
  private final DocumentSplicer splicer;
  private final Map<String, UnitFeatures> readings = new HashMap<>();

  SpliceCorpus(Operators kit, List<SpliceSource> sources) {
    this.kit = kit;
    List<SpliceSource> clean = new ArrayList<>();
    for (SpliceSource source : sources) {
      String text = String.join("\n\n", source.paragraphs());
      List<String> own =
          DocumentUnit.evidence(DocumentUnit.of(text, Granularity.PARAGRAPH, analyzer()));
      if (own.stream().mapToInt(ProsePieces::words).sum()
          >= LEAST_PROSE * ProsePieces.words(text)) {
        clean.add(new SpliceSource(source.author(), source.subject(), source.field(), own));
      }
    }
    this.splicer = new DocumentSplicer(clean, kit.settings().seed());
  }

  Analyzer analyzer() {
    return kit.analyzer();
  }

  List<LabelledDocument> documents(DocumentSplicer.Kind kind, int words, int most) {
    return splicer.documents(kind, words, most);
  }

  List<UnitFeatures> pieces(List<String> paragraphs) {
    return read(ProsePieces.of(paragraphs, analyzer()));
  }

  ChangePointScan scan(LabelledDocument document, BlockComparator comparison) {
    ProsePieces prose = ProsePieces.of(document.units(), analyzer());
    return new ChangePointScan(prose, read(prose), comparison);
  }

  private List<UnitFeatures> read(ProsePieces prose) {
    return prose.texts().stream()
        .map(text -> readings.computeIfAbsent(text, UnitFeatures::new))
        .toList();
  }
}
