package dev.ductus.detectors.en.tone;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.language.en.tone.ModerationPolicy;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.function.BiFunction;

/** Provides the detectors of tone. The label of each one's first score is its id. */
public abstract class ToneProvider implements DetectorProvider {
  private final Descriptor descriptor;
  private final BiFunction<Options, Context, Detector> factory;

  private ToneProvider(
      String id,
      String summary,
      String scale,
      BiFunction<Options, Context, Detector> factory,
      Option<?>... options) {
    this.descriptor = Descriptor.of(id, summary).withScale(scale).withOptions(options);
    this.factory = factory;
  }

  @Override
  public final Descriptor describe() {
    return descriptor;
  }

  @Override
  public final Detector create(Options options, Context context) {
    return factory.apply(options, context);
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
          (options, context) -> new FormalityScorer(context));
    }
  }

  /** Provides {@code toxicity}. */
  @AutoService(DetectorProvider.class)
  public static final class OfToxicity extends ToneProvider {
    /** For the service loader. */
    public OfToxicity() {
      super(
          "toxicity",
          "Finds threats, hate, harassment, insults and profanity, and where they stand.",
          "0 to 1 for the worst sentence; 0.5 and above is toxic. It is not a probability",
          (options, context) -> new ToxicityScorer(context, ModerationPolicy.of(options)),
          ModerationPolicy.options());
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
          (options, context) -> new PolarityScorer(context));
    }
  }
}
