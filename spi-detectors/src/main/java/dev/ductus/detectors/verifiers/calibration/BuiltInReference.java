package dev.ductus.detectors.verifiers.calibration;

import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.models.WeightsFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A few hundred writers of English posts, counted as they typed. Against them two texts of any
 * other genre look alike, which suits a measure of risk and no verdict.
 */
public final class BuiltInReference {
  private static final WeightsFile FILE =
      WeightsFile.shipped(
          "authorship/reference.bin",
          "detectors/verifiers/calibration/reference.bin",
          BuiltInReference.class);

  private BuiltInReference() {}

  /** Returns the toolkit's one copy. */
  public static Population load(Operators kit) {
    return FILE.load(
        kit,
        Population.class,
        (place, in) ->
            new Population(
                StoredCounts.read(place, in).stream().map(List::of).toList(), Optional.empty()));
  }

  /** Returns the file that stands for these texts, each of which is by another writer. */
  public static byte[] encode(List<Document> texts) {
    Tokenization typed = new Tokenization(Locale.ENGLISH, true);
    return StoredCounts.encode(
        texts.stream().map(text -> WritingSample.of(List.of(text), typed)).toList());
  }
}
