package dev.ductus.detectors.en.tone;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.function.Function;

/** Provides the detectors of tone. Each has one score, whose label is its id. */
public abstract class ToneProvider implements DetectorProvider {
  private final Descriptor descriptor;
  private final Function<Context, Detector> factory;

  private ToneProvider(
      String id, String summary, String scale, Function<Context, Detector> factory) {
    this.descriptor = Descriptor.of(id, summary).withScale(scale);
    this.factory = factory;
  }

  @Override
  public final Descriptor describe() {
    return descriptor;
  }

  @Override
  public final Detector create(Options options, Context context) {
    return factory.apply(context);
  }

  /** Provides {@code formality}. */
  @AutoService(DetectorProvider.class)
  public static final class OfFormality extends ToneProvider {
    /** For the service loader. */
    public OfFormality() {
      super(
          "formality",
          "Rates how formal a text is.",
          "-3 (very informal) to 3 (very formal), as Pavlick and Tetreault's raters would",
          FormalityScorer::new);
    }
  }

  /** Provides {@code toxicity}. */
  @AutoService(DetectorProvider.class)
  public static final class OfToxicity extends ToneProvider {
    /** For the service loader. */
    public OfToxicity() {
      super(
          "toxicity",
          "Finds swearing, insults, slurs and threats, and where they stand.",
          "0 to 1 for the worst sentence; 0.5 and above is toxic. It is not a probability",
          ToxicityScorer::new);
    }
  }

  /** Provides {@code polarity}. */
  @AutoService(DetectorProvider.class)
  public static final class OfPolarity extends ToneProvider {
    /** For the service loader. */
    public OfPolarity() {
      super(
          "polarity",
          "Rates how far a text praises or blames.",
          "-1 (negative) to 1 (positive), as the mean over its sentences",
          PolarityScorer::new);
    }
  }
}
