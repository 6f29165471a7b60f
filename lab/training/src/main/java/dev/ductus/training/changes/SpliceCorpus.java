package dev.ductus.training.changes;

import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.BlockReading;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.ProseBlocks;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.Run;
import dev.ductus.evaluation.changes.DocumentSplicer;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.evaluation.changes.SpliceSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** Prose to splice, read as the detector reads it. Splices share text, so readings are cached. */
final class SpliceCorpus {
  /** A text that is much else than prose is a list or a digest, often of many people's words. */
  private static final double LEAST_PROSE = 0.85;

  /**
   * A spliced document in blocks.
   *
   * @param joined the blocks that came from a second text, if there was one
   * @param mixed whether that text had another writer
   */
  record Splice(List<BlockReading> blocks, Optional<Run> joined, boolean mixed) {}

  private final DocumentSplicer splicer;
  private final Map<String, BlockReading> readings = new HashMap<>();

  SpliceCorpus(Operators kit, List<SpliceSource> sources) {
    List<SpliceSource> clean = new ArrayList<>();
    for (SpliceSource source : sources) {
      String text = String.join("\n\n", source.paragraphs());
      List<String> own = DocumentUnit.plainParagraphs(text, kit.analyzer());
      if (own.stream().mapToInt(ProsePieces::words).sum()
          >= LEAST_PROSE * ProsePieces.words(text)) {
        clean.add(new SpliceSource(source.author(), source.subject(), source.field(), own));
      }
    }
    this.splicer = new DocumentSplicer(clean, kit.settings().seed());
  }

  /** Returns up to so many documents. */
  List<Splice> splices(DocumentSplicer.Kind kind, int words, int most) {
    List<Splice> splices = new ArrayList<>();
    for (LabelledDocument document : splicer.documents(kind, words, most)) {
      List<Integer> joints = document.joints();
      List<Integer> edges = new ArrayList<>();
      List<BlockReading> blocks = new ArrayList<>();
      List<String> units = document.units();
      int start = 0;
      for (int end : cuts(document)) {
        String text = String.join(" ", units.subList(start, end));
        blocks.add(readings.computeIfAbsent(text, BlockReading::new));
        if (joints.contains(end) || end == units.size()) {
          edges.add(blocks.size());
        }
        start = end;
      }
      Optional<Run> joined =
          joints.isEmpty() ? Optional.empty() : Optional.of(new Run(edges.get(0), edges.get(1)));
      splices.add(new Splice(blocks, joined, document.changes().contains(true)));
    }
    return splices;
  }

  /** Returns where the detector's blocks end, with the cut nearest to each joint moved onto it. */
  private static NavigableSet<Integer> cuts(LabelledDocument document) {
    NavigableSet<Integer> cuts = new TreeSet<>();
    ProseBlocks.ofParagraphs(document.units()).runs().forEach(run -> cuts.add(run.end()));
    for (int joint : document.joints()) {
      cuts.remove(Collections.min(cuts, Comparator.comparingInt(cut -> Math.abs(cut - joint))));
      cuts.add(document.units().size());
    }
    cuts.addAll(document.joints());
    return cuts;
  }
}
