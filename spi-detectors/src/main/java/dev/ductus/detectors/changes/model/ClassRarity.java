package dev.ductus.detectors.changes.model;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.procedures.IntProcedure;
import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * In how many essays of a class each feature occurs. The words of the assignment are common there,
 * and so weigh little.
 */
final class ClassRarity {
  private final IntIntHashMap counts = new IntIntHashMap();
  private final int essays;

  ClassRarity(List<List<BlockReading>> essays) {
    this.essays = essays.size();
    for (List<BlockReading> essay : essays) {
      Cancellation.check();
      features(essay).forEach((IntProcedure) feature -> counts.addTo(feature, 1));
    }
  }

  /** Weights an essay's blocks by the other essays alone, whether or not it is one of the class. */
  List<WeightedBlock> weigh(List<BlockReading> essay, boolean counted) {
    int own = counted ? 1 : 0;
    IntToDoubleFunction rarity =
        feature -> Math.log((essays - own + 2.0) / (Math.max(0, counts.get(feature) - own) + 1));
    return essay.stream().map(block -> new WeightedBlock(block, rarity)).toList();
  }

  private static IntHashSet features(List<BlockReading> essay) {
    IntHashSet features = new IntHashSet();
    essay.forEach(block -> block.sets.forEach(features::addAll));
    return features;
  }
}
