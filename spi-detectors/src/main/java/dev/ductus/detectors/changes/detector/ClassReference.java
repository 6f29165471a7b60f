package dev.ductus.detectors.changes.detector;

import com.google.common.base.Suppliers;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.ClassModel;
import dev.ductus.detectors.changes.model.HabitDispersion;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.ProseBlocks;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Texts of the kind that is to be judged, from which a verdict is learnt on first use. */
final class ClassReference {
  /** With fewer texts, the shipped verdict is the safer. */
  static final int FEWEST_TEXTS = 15;

  private static final double PLAINLY = 0.01;

  private final Supplier<Optional<ClassModel>> model;

  ClassReference(List<Document> texts, ChangeDetectorOptions choices, Context context) {
    model = Suppliers.memoize(() -> learn(texts, choices, context));
  }

  /**
   * Returns what was learnt, unless too few texts are fit for it.
   *
   * @throws BadInputException if the texts have one writer each, and are too few for the rate
   */
  Optional<ClassModel> model() {
    return model.get();
  }

  private static Optional<ClassModel> learn(
      List<Document> texts, ChangeDetectorOptions choices, Context context) {
    List<ProseBlocks> prose =
        texts.stream()
            .map(text -> SegmentedDocument.of(text, choices, context.analyzer()))
            .filter(document -> document.abstention().isEmpty())
            .map(SegmentedDocument::blocks)
            .toList();
    long need = (long) Math.ceil(1 / choices.falseAlarms() - 1e-9) - 1;
    if (choices.mixed() == 0 && prose.size() < need) {
      throw new BadInputException(
          "A false-alarm rate of %s needs %d reference texts of %d words of English prose, not %d"
              .formatted(
                  choices.falseAlarms(), need, SegmentedDocument.FEWEST_WORDS, prose.size()));
    }
    // What a model plainly wrote part of need not be taken on trust, nor use up the mixed share.
    MachineModel machine = ModelFile.MACHINE.load(context, choices.model());
    List<ProseBlocks> fit =
        prose.stream()
            .distinct()
            .filter(ClassModel::canLearn)
            .filter(
                essay ->
                    choices.mixed() == 0
                        || new MachinePassages(machine, essay.texts()).find(PLAINLY).isEmpty())
            .toList();
    if (fit.size() < FEWEST_TEXTS) {
      return Optional.empty();
    }
    List<HabitDispersion> dispersions =
        ModelFile.PASSAGES.load(context, choices.model()).dispersions();
    return Optional.of(
        new ClassModel(fit, dispersions, choices.mixed(), context.settings().seed()));
  }
}
