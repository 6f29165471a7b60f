package dev.ductus.detectors.changes.detector;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.detectors.changes.Role;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.ProseBlocks;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Provides the detector {@code machine}, which flags prose that reads like a chat model's. */
@AutoService(DetectorProvider.class)
public final class MachineProvider implements DetectorProvider {
  private static final String LABEL = "machine";
  private static final Option<Optional<Path>> MODEL =
      Option.path("model", "A folder from 'ductus train machine'.");

  @Override
  public Descriptor describe() {
    return Descriptor.of(LABEL, "Flags prose that reads like a chat model's.")
        .forLanguages(Locale.ENGLISH)
        .withOptions(MODEL)
        .withScale(
            "machine: 0 to 1, and no probability; 0.5 and above is flagged, as are at most two"
                + " texts in a hundred by the group of people that it flags most");
  }

  @Override
  public Detector create(Options options, Context context) {
    Optional<Path> folder = options.get(MODEL);
    if (folder.isPresent() && !ModelFile.MACHINE.isIn(folder.get())) {
      throw new BadInputException(folder.get() + ": holds no model from 'ductus train machine'");
    }
    return document -> detect(ModelFile.MACHINE.load(context, folder), document, context);
  }

  private static Detection detect(MachineModel model, Document document, Context context) {
    List<DocumentUnit> prose =
        DocumentUnit.of(document.text(), Granularity.PARAGRAPH, context.analyzer()).stream()
            .filter(unit -> unit.role() == Role.PROSE)
            .map(DocumentUnit::plain)
            .toList();
    List<String> texts = DocumentUnit.evidence(prose);
    MachineModel.Reading whole = model.read(texts);
    if (whole.words() < SegmentedDocument.FEWEST_WORDS) {
      return Detection.of(LABEL, Score.abstain(SegmentedDocument.tooLittle(whole.words())));
    }
    ProseBlocks blocks = ProseBlocks.ofParagraphs(texts);
    List<Evidence> passages = new ArrayList<>();
    MachinePassages search = new MachinePassages(model, blocks.texts());
    for (MachinePassages.Found found : search.find(MachineModel.FALSE_ALARMS)) {
      Span span = DocumentUnit.span(blocks.units(found.run()).of(prose));
      String description = "This passage reads like a chat model's, and the rest does not";
      passages.add(new Evidence(LABEL, description, 1 - found.pValue(), List.of(span)));
    }
    return Detection.of(LABEL, Score.of(model.score(whole))).withEvidence(passages);
  }
}
