package dev.ductus.detectors.changes.detector;

import com.google.common.math.Stats;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.PassageScan;
import dev.ductus.detectors.changes.model.Run;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the passages that read like a chat model's, in a document whose rest does not. */
final class MachinePassages {
  private static final int FEWEST_WORDS = 50;

  /** The rest must look like at least this share of people's texts, or nothing stands out. */
  private static final double HUMAN = 0.1;

  private static final int MOST_PASSAGES = 8;

  /** What the logarithm of the style's chance counts, beside the contrast in log odds. */
  private static final double STYLE = 0.3;

  /**
   * A passage.
   *
   * @param pValue the share of people's documents of this length that have one as like a model's
   */
  record Found(Run run, double pValue) {}

  private final MachineModel model;
  private final List<MachineModel.Reading> blocks;
  private final int words;

  MachinePassages(MachineModel model, List<String> texts) {
    this.model = model;
    this.blocks = texts.stream().map(model::read).toList();
    this.words = blocks.stream().mapToInt(MachineModel.Reading::words).sum();
  }

  /** Returns the passages that are found at a false-alarm rate, the clearest first. */
  List<Found> find(double falseAlarms) {
    BitSet taken = new BitSet();
    List<Found> passages = new ArrayList<>();
    while (passages.size() < MOST_PASSAGES) {
      Optional<Found> next =
          clearest(taken, run -> 0).filter(found -> found.pValue() <= falseAlarms);
      if (next.isEmpty()) {
        break;
      }
      passages.add(next.get());
      taken.set(next.get().run().start(), next.get().run().end());
    }
    boolean standOut =
        rest(taken).filter(r -> r.words() >= FEWEST_WORDS && model.pValue(r) >= HUMAN).isPresent();
    return standOut ? passages : List.of();
  }

  /**
   * Returns a passage's edges again, with the style's view of them weighed in. One paragraph is too
   * little for the model alone, which often takes in a neighbour.
   */
  Run place(Run passage, ToDoubleFunction<Run> logChance) {
    ToDoubleFunction<Run> bonus =
        run ->
            run.overlaps(passage) ? STYLE * logChance.applyAsDouble(run) : Double.NEGATIVE_INFINITY;
    return clearest(new BitSet(), bonus).map(Found::run).orElse(passage);
  }

  private Optional<MachineModel.Reading> rest(BitSet taken) {
    return IntStream.range(0, blocks.size())
        .filter(block -> !taken.get(block))
        .mapToObj(blocks::get)
        .reduce(MachineModel.Reading::plus);
  }

  /** Returns the run, of those not taken, whose log odds stand furthest above the rest's. */
  private Optional<Found> clearest(BitSet taken, ToDoubleFunction<Run> bonus) {
    MachineModel.Reading all = rest(taken).orElseThrow();
    double mean = Stats.meanOf(all.logOdds());
    Optional<Found> best = Optional.empty();
    double highest = Double.NEGATIVE_INFINITY;
    for (int start = 0; start < blocks.size(); start++) {
      Cancellation.check();
      MachineModel.Reading run = new MachineModel.Reading(0, all.logOdds());
      int last = Math.min(blocks.size(), start + PassageScan.MOST_BLOCKS);
      for (int end = start + 1; end <= last && !taken.get(end - 1); end++) {
        run = run.plus(blocks.get(end - 1));
        int others = all.words() - run.words();
        double contrast =
            (Stats.meanOf(run.logOdds()) - mean)
                * Math.sqrt(run.words() / 100.0 * all.words() / others);
        if (Math.min(run.words(), others) < FEWEST_WORDS || contrast <= 0) {
          continue;
        }
        double merit = contrast + bonus.applyAsDouble(new Run(start, end));
        if (merit > highest) {
          highest = merit;
          // The document had about so many places for a passage of this length.
          double pValue = Math.min(1, model.pValue(run) * words / run.words());
          best = Optional.of(new Found(new Run(start, end), pValue));
        }
      }
    }
    return best;
  }
}
