package dev.ductus.training.changes;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.BlockComparator;
import dev.ductus.detectors.changes.model.ClassicModels;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.IdfTable;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.MultiAuthorModel;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.evaluation.changes.SpliceSource;
import dev.ductus.formats.OutputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Trains the parts of the style-change detector into a folder. A part builds on the earlier ones in
 * that folder or, where it has none, on the shipped ones.
 *
 * @param scores hears each score, as a line for a person
 */
public record ChangesTraining(
    Operators kit, ChangesData data, Path folder, Consumer<String> scores) {

  /** Trains the surface member, and the stack over it that is the classic method. */
  public void classic() {
    List<TrainingDocument> examples = data.forStack(Integer.MAX_VALUE);
    SurfaceFeatureModel surface = SurfaceFit.fit(data.forMembers(), kit.settings());
    write(
        ModelFile.CLASSIC,
        new ClassicModels(surface, fit("classic", surface, List.of(), Map.of(), examples)));
  }

  /**
   * Trains the verdict on a document.
   *
   * @param prose corpora with known authors, to splice and learn from
   * @param honest corpora whose texts have one writer each, which only set the false-alarm rate. If
   *     there is none, a third of the prose's authors are kept back for that
   */
  public void verdict(List<Path> prose, List<Path> honest) {
    ClassicModels classic = ModelFile.CLASSIC.load(kit, Optional.of(folder));
    IdfTable rarity = classic.surface().rarity();
    List<SpliceSource> learnt = new ArrayList<>();
    List<SpliceSource> kept = new ArrayList<>(read(honest));
    for (SpliceSource source : read(prose)) {
      boolean keep = honest.isEmpty() && Math.floorMod(source.author().hashCode(), 3) == 0;
      (keep ? kept : learnt).add(source);
    }
    if (learnt.isEmpty()) {
      throw new BadInputException("The verdict needs prose by several known authors");
    }
    long seed = kit.settings().seed();

    SpliceCorpus essays = new SpliceCorpus(kit, learnt);
    BlockComparator comparison =
        BlockComparatorFit.fit(essays, data.forStack(Integer.MAX_VALUE), rarity, seed);
    MultiAuthorModel verdict = MultiAuthorFit.calibrate(new SpliceCorpus(kit, kept), comparison);
    scores.accept("verdict: calibrated on %d documents".formatted(verdict.honest().size()));
    write(
        ModelFile.VERDICT,
        MultiAuthorFit.locate(verdict, essays, classic.surface(), classic.stack(), seed));
  }

  /** Trains the default method's stack, on at most so many boundaries of each set. */
  public void stack(List<String> encoders, Map<Granularity, List<String>> members, int boundaries) {
    SurfaceFeatureModel surface = ModelFile.CLASSIC.load(kit, Optional.of(folder)).surface();
    write(ModelFile.NEURAL, fit("stack", surface, encoders, members, data.forStack(boundaries)));
  }

  /** Fits the paper method's thresholds, on at most so many boundaries of each set. */
  public void paper(List<String> members, String similarity, int boundaries) {
    var heard = StackFit.hear(kit, List.of(similarity), members, data.forStack(boundaries));
    write(
        ModelFile.PAPER,
        new MajorityVote(
            members, similarity, MajorityVoteFit.fit(heard, s -> scores.accept("paper, " + s))));
  }

  private StackedModel fit(
      String name,
      SurfaceFeatureModel surface,
      List<String> encoders,
      Map<Granularity, List<String>> members,
      List<TrainingDocument> examples) {
    return StackFit.fit(
        kit, surface, encoders, members, examples, score -> scores.accept(name + ", " + score));
  }

  private List<SpliceSource> read(List<Path> corpora) {
    return corpora.stream()
        .flatMap(path -> SpliceSource.read(path, kit.analyzer()).stream())
        .toList();
  }

  private <T> void write(ModelFile<T> file, T model) {
    OutputFiles.write(file.in(folder), file.encode(model), List.of());
  }
}
