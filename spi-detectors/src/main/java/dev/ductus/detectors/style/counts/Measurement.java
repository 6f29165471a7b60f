package dev.ductus.detectors.style.counts;

import dev.ductus.Encoder;
import dev.ductus.Operators;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import java.util.List;
import java.util.function.Supplier;

/**
 * How far apart some texts are by one method.
 *
 * @param title the distance's name, for an axis
 * @param features what was compared, for a caption
 * @param distances the distances
 * @param table the frequencies that go with them
 * @param counted what that table counts, as a plural noun
 * @param variants the distances under each of the settings that a consensus compares
 * @param varied what differs among those, for a caption
 */
public record Measurement(
    String title,
    String features,
    DistanceMatrix distances,
    FrequencyTable table,
    String counted,
    List<Supplier<DistanceMatrix>> variants,
    String varied) {
  /** Compares two samples or more by an encoder, which has no settings to vary. */
  public static Measurement byVectors(Encoder encoder, List<Sample> samples, Operators kit) {
    DistanceMatrix distances =
        DistanceMatrix.cosine(encoder.encodeAll(samples.stream().map(Sample::document).toList()));
    return new Measurement(
        "Cosine distance",
        "the vectors of the encoder '" + encoder.provenance().id() + "'",
        distances,
        new SampleCounts(FeatureKind.WORDS, samples, kit).usualTable(samples),
        FeatureKind.WORDS.description(),
        List.of(() -> distances),
        "");
  }
}
