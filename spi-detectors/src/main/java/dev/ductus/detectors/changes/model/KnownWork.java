package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;

/** A writer's earlier work, with which the blocks of a document are compared. It is immutable. */
public final class KnownWork {
  /** Enough to know a writer by, and few enough to compare every block with. */
  private static final int MOST_BLOCKS = 80;

  private final PassageModel model;
  private final List<WeightedBlock> known;

  /** Reads the blocks of the earlier work. Of very many, it keeps an even sample. */
  public KnownWork(PassageModel model, List<String> blocks) {
    this.model = model;
    int step = 1 + blocks.size() / MOST_BLOCKS;
    this.known =
        model.weigh(BlockReading.of(Lists.transform(Lists.partition(blocks, step), l -> l.get(0))));
  }

  /**
   * Returns how much of each block's wording the earlier work shares, where 1 is the document's
   * mean. Content words are left out, since earlier work is on other subjects.
   */
  public double[] likeness(List<String> texts) {
    List<WeightedBlock> blocks = model.weigh(BlockReading.of(texts));
    double[] likeness = new double[blocks.size()];
    for (int channel = BlockReading.CONTENT + 1; channel < BlockReading.CHANNELS; channel++) {
      double[] shared = new double[blocks.size()];
      double mass = 0;
      for (int i = 0; i < shared.length; i++) {
        Cancellation.check();
        for (WeightedBlock earlier : known) {
          shared[i] += blocks.get(i).dot(earlier, channel);
        }
        mass += blocks.get(i).mass(channel);
      }
      double mean = Arrays.stream(shared).sum() / mass;
      for (int i = 0; i < shared.length; i++) {
        double expected = mean * blocks.get(i).mass(channel);
        likeness[i] += (expected > 0 ? shared[i] / expected : 1) / (BlockReading.CHANNELS - 1);
      }
    }
    return likeness;
  }
}
