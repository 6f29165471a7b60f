package dev.ductus.detectors.changes.detector;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.model.BlockReading;
import dev.ductus.detectors.changes.model.ClassModel;
import dev.ductus.detectors.changes.model.KnownWork;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.PassageModel;
import dev.ductus.detectors.changes.model.PassageTrial;
import dev.ductus.detectors.changes.model.ProseBlocks;
import dev.ductus.detectors.changes.model.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Judges a document that may well have one writer, by setting its passages against the rest.
 *
 * @param learnt what was learnt from a reference, if there is one
 */
record PassageVerdict(
    PassageModel shipped,
    MachineModel machine,
    Optional<ClassModel> learnt,
    Optional<KnownWork> known,
    double falseAlarms) {
  /** A reference says nothing of a text this many times as long as any of its own. */
  private static final double LONGER = 2;

  /** The log odds by which another boundary must beat a block's own edge, to take its place. */
  private static final float LOYALTY = 1.5f;

  /**
   * Returns the finding, unless no passage has enough words on both sides.
   *
   * @param odds the log odds of a change at each boundary, asked for only if an edge is in doubt
   */
  Optional<Finding> judge(SegmentedDocument document, Supplier<float[]> odds) {
    ProseBlocks blocks = document.blocks();
    MachineModel.Reading whole = machine.read(blocks.texts());
    Optional<ClassModel> peers = learnt.filter(model -> whole.words() <= LONGER * model.longest());
    PassageTrial trial =
        peers
            .map(model -> model.trial(blocks))
            .orElseGet(() -> shipped.trial(BlockReading.of(blocks.texts())));
    Optional<double[]> likeness = known.map(work -> work.likeness(blocks.texts()));
    PassageSearch search = new PassageSearch(blocks.texts(), likeness);
    if (!search.run(
        new MachinePassages(machine, blocks.texts()), new StyleSplits(trial), falseAlarms)) {
      return Optional.empty();
    }

    List<Integer> blockOf = blockOfEachUnit(blocks.runs(), search, Suppliers.memoize(odds::get));
    List<Integer> groups = Lists.transform(blockOf, search::group);
    List<Double> probabilities =
        IntStream.range(1, blockOf.size())
            .mapToObj(
                i -> blockOf.get(i).equals(blockOf.get(i - 1)) ? 0 : search.edge(blockOf.get(i)))
            .toList();
    List<Integer> writers =
        WriterGrouper.merged(shipped::logRatio, document.evidence(), groups, PassageSearch.MACHINE);
    int owner = writers.get(groups.indexOf(search.owner()));
    int model = groups.indexOf(PassageSearch.MACHINE);
    ChangeReport.Verdict verdict =
        new ChangeReport.Verdict(
            falseAlarms,
            peers.map(ClassModel::essays).orElse(0),
            peers.stream()
                .mapToDouble(p -> p.sensitivity((1 - PassageSearch.MACHINE_SHARE) * falseAlarms))
                .findAny(),
            machine.score(whole),
            owner,
            model < 0 ? OptionalInt.empty() : OptionalInt.of(writers.get(model)),
            likeness
                .map(each -> document.perUnit(Lists.transform(blockOf, block -> each[block])))
                .orElse(List.of()));
    return Optional.of(
        new Finding(
            writers,
            probabilities,
            OptionalDouble.of(search.pValue()),
            Map.of(),
            Optional.of(verdict)));
  }

  /** Where the group changes and the blocks hold several units, the edge moves to the likeliest. */
  private static List<Integer> blockOfEachUnit(
      List<Run> blocks, PassageSearch search, Supplier<float[]> odds) {
    List<Integer> blockOf = new ArrayList<>();
    for (int block = 0; block < blocks.size(); block++) {
      int end = blocks.get(block).end();
      if (block + 1 < blocks.size() && search.group(block) != search.group(block + 1)) {
        end = likeliestEdge(new Run(blockOf.size(), blocks.get(block + 1).end()), end, odds);
      }
      blockOf.addAll(Collections.nCopies(end - blockOf.size(), block));
    }
    return blockOf;
  }

  private static int likeliestEdge(Run units, int edge, Supplier<float[]> odds) {
    return IntStream.range(units.start() + 1, units.end())
        .boxed()
        .max(Comparator.comparingDouble(i -> odds.get()[i - 1] + (i == edge ? LOYALTY : 0)))
        .orElseThrow();
  }
}
