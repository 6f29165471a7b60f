package dev.ductus.training.changes;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.Ballot;
import dev.ductus.detectors.changes.model.Classic;
import dev.ductus.detectors.changes.model.Comparison;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.Rarity;
import dev.ductus.detectors.changes.model.Stack;
import dev.ductus.detectors.changes.model.Surface;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.detectors.changes.model.Verdict;
import dev.ductus.evaluation.changes.Source;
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
    Operators kit, TrainingData data, Path folder, Consumer<String> scores) {

  /** Trains the surface member, and the stack over it that is the classic method. */
  public void classic() {
    List<Example> examples = data.forStack(Integer.MAX_VALUE);
    Surface surface = SurfaceFit.fit(data.forMembers(), kit.settings());
    write(
        ModelFile.CLASSIC,
        new Classic(surface, fit("classic", surface, List.of(), Map.of(), examples)));
  }

  /**
   * Trains the verdict on a document.
   *
   * @param prose corpora with known authors, to splice and learn from
   * @param honest corpora whose texts have one writer each, which only set the false-alarm rate. If
   *     there is none, a third of the prose's authors are kept back for that
   */
  public void verdict(List<Path> prose, List<Path> honest) {
    Classic classic = ModelFile.CLASSIC.load(kit, Optional.of(folder));
    Rarity rarity = classic.surface().rarity();
    List<Source> learnt = new ArrayList<>();
    List<Source> kept = new ArrayList<>(read(honest));
    for (Source source : read(prose)) {
      boolean keep = honest.isEmpty() && Math.floorMod(source.author().hashCode(), 3) == 0;
      (keep ? kept : learnt).add(source);
    }
    if (learnt.isEmpty()) {
      throw new BadInputException("The verdict needs prose by several known authors");
    }
    long seed = kit.settings().seed();

    Essays essays = new Essays(kit, learnt);
    Comparison comparison =
        ComparisonFit.fit(essays, data.forStack(Integer.MAX_VALUE), rarity, seed);
    Verdict verdict = VerdictFit.calibrate(new Essays(kit, kept), comparison);
    scores.accept("verdict: calibrated on %d documents".formatted(verdict.honest().size()));
    write(
        ModelFile.VERDICT,
        VerdictFit.locate(verdict, essays, classic.surface(), classic.stack(), seed));
  }

  /** Trains the default method's stack, on at most so many boundaries of each set. */
  public void stack(List<String> encoders, Map<Unit, List<String>> members, int boundaries) {
    Surface surface = ModelFile.CLASSIC.load(kit, Optional.of(folder)).surface();
    write(ModelFile.NEURAL, fit("stack", surface, encoders, members, data.forStack(boundaries)));
  }

  /** Fits the paper method's thresholds, on at most so many boundaries of each set. */
  public void paper(List<String> members, String similarity, int boundaries) {
    var heard = StackFit.hear(kit, List.of(similarity), members, data.forStack(boundaries));
    write(
        ModelFile.PAPER,
        new Ballot(members, similarity, BallotFit.fit(heard, s -> scores.accept("paper, " + s))));
  }

  private Stack fit(
      String name,
      Surface surface,
      List<String> encoders,
      Map<Unit, List<String>> members,
      List<Example> examples) {
    return StackFit.fit(
        kit, surface, encoders, members, examples, score -> scores.accept(name + ", " + score));
  }

  private List<Source> read(List<Path> corpora) {
    return corpora.stream().flatMap(path -> Source.read(path, kit.analyzer()).stream()).toList();
  }

  private <T> void write(ModelFile<T> file, T model) {
    OutputFiles.write(file.in(folder), file.encode(model), List.of());
  }
}
