package dev.ductus.training.changes;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.ClassicModels;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.PassageModel;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.evaluation.changes.SpliceSource;
import dev.ductus.formats.OutputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Trains the parts of the style-change detector into a folder. A part builds on the earlier ones in
 * that folder or, where it has none, on the shipped ones.
 *
 * @param data PAN's problems, which the verdict does not need
 * @param scores hears each score, as a line for a person
 */
public record ChangesTraining(
    Operators kit, Supplier<ChangesData> data, Path folder, Consumer<String> scores) {

  /** Trains the surface member, and the stack over it that is the classic method. */
  public void classic() {
    List<TrainingDocument> examples = data.get().forStack(Integer.MAX_VALUE);
    SurfaceFeatureModel surface = SurfaceFit.fit(data.get().forMembers(), kit.settings());
    write(
        ModelFile.CLASSIC,
        new ClassicModels(
            surface,
            fit(
                "classic",
                surface,
                List.of(),
                Map.of(),
                EnumSet.allOf(Granularity.class),
                examples)));
  }

  /**
   * Trains the verdict on a document.
   *
   * @param prose corpora with known authors, to splice and learn from
   * @param honest corpora whose texts have one writer each, which only set the false-alarm rate. If
   *     there is none, a third of the prose's authors are kept back for that
   */
  public void verdict(List<Path> prose, List<Path> honest) {
    List<SpliceCorpus> learnt = new ArrayList<>();
    List<SpliceSource> kept = new ArrayList<>();
    honest.forEach(path -> kept.addAll(SpliceSource.read(path, kit.analyzer())));
    for (Path path : prose) {
      List<SpliceSource> own = new ArrayList<>();
      for (SpliceSource source : SpliceSource.read(path, kit.analyzer())) {
        boolean keep = honest.isEmpty() && Math.floorMod(source.author().hashCode(), 3) == 0;
        (keep ? kept : own).add(source);
      }
      learnt.add(new SpliceCorpus(kit, own));
    }
    PassageModel verdict =
        PassageFit.fit(learnt, new SpliceCorpus(kit, kept), kit.settings().seed());
    scores.accept("verdict: calibrated at %s words".formatted(verdict.honest().words()));
    write(ModelFile.PASSAGES, verdict);
  }

  /**
   * Trains the default method's stack, on at most so many boundaries of each set.
   *
   * @param units those to train. The stack in the folder, or else the shipped one, serves the
   *     others
   * @throws BadInputException if that stack is needed, and has other encoders
   */
  public void stack(
      List<String> encoders,
      Map<Granularity, List<String>> members,
      Set<Granularity> units,
      int boundaries) {
    Optional<StackedModel> earlier =
        units.size() == Granularity.values().length
            ? Optional.empty()
            : Optional.of(ModelFile.NEURAL.load(kit, Optional.of(folder)));
    if (earlier.filter(stack -> !stack.encoders().equals(encoders)).isPresent()) {
      throw new BadInputException("A stack's units share their encoders, so train both units");
    }
    SurfaceFeatureModel surface = ModelFile.CLASSIC.load(kit, Optional.of(folder)).surface();
    StackedModel fitted =
        fit("stack", surface, encoders, members, units, data.get().forStack(boundaries));
    write(ModelFile.NEURAL, earlier.map(stack -> stack.replacedBy(fitted)).orElse(fitted));
  }

  /** Fits the paper method's thresholds, on at most so many boundaries of each set. */
  public void paper(List<String> members, String similarity, int boundaries) {
    var heard = StackFit.hear(kit, List.of(similarity), members, data.get().forStack(boundaries));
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
      Set<Granularity> units,
      List<TrainingDocument> examples) {
    return StackFit.fit(
        kit,
        surface,
        encoders,
        members,
        units,
        examples,
        score -> scores.accept(name + ", " + score));
  }

  private <T> void write(ModelFile<T> file, T model) {
    OutputFiles.write(file.in(folder), file.encode(model), List.of());
  }
}
