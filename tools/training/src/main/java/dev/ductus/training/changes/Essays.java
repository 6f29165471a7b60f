package dev.ductus.training.changes;

import dev.ductus.Analyzer;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.Unit;
import dev.ductus.detectors.changes.model.Block;
import dev.ductus.detectors.changes.model.Comparison;
import dev.ductus.detectors.changes.model.Passage;
import dev.ductus.detectors.changes.model.Prose;
import dev.ductus.detectors.changes.model.Rarity;
import dev.ductus.detectors.changes.model.Scan;
import dev.ductus.evaluation.changes.Labelled;
import dev.ductus.evaluation.changes.Source;
import dev.ductus.evaluation.changes.Splicer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prose to splice, read as the detector reads it. Splices share text, so blocks are cached. */
final class Essays {
  /** A text that is much else than prose is a list or a digest, often of many people's words. */
  private static final double LEAST_PROSE = 0.85;

  private final Operators kit;
  private final List<String> encoders;
  private final Rarity rarity;
  private final Splicer splicer;
  private final Map<String, Block> blocks = new HashMap<>();

  Essays(Operators kit, List<String> encoders, Rarity rarity, List<Source> sources) {
    this.kit = kit;
    this.encoders = encoders;
    this.rarity = rarity;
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

  Block block(List<String> paragraphs) {
    return Block.sum(blocks(Prose.of(paragraphs, analyzer())));
  }

  Scan scan(Labelled document, Comparison comparison) {
    Prose prose = Prose.of(document.units(), analyzer());
    return new Scan(prose, blocks(prose), comparison);
  }

  private List<Block> blocks(Prose prose) {
    List<String> fresh = prose.texts().stream().filter(t -> !blocks.containsKey(t)).toList();
    List<Block> made = fresh.isEmpty() ? List.of() : Prose.blocks(kit, encoders, rarity, fresh);
    for (int i = 0; i < fresh.size(); i++) {
      blocks.put(fresh.get(i), made.get(i));
    }
    return prose.texts().stream().map(text -> Objects.requireNonNull(blocks.get(text))).toList();
  }
}
