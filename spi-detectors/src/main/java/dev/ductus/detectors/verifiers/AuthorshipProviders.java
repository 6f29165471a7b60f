package dev.ductus.detectors.verifiers;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Profiler;
import dev.ductus.detectors.verifiers.features.FeatureCountProfiler;
import dev.ductus.detectors.verifiers.methods.CharacterSvmMethod;
import dev.ductus.detectors.verifiers.methods.DeltaMethod;
import dev.ductus.detectors.verifiers.methods.FusionMethod;
import dev.ductus.detectors.verifiers.methods.ImpostorsMethod;
import dev.ductus.detectors.verifiers.methods.LambdaGMethod;
import dev.ductus.detectors.verifiers.methods.PpmMethod;
import dev.ductus.detectors.verifiers.methods.StyleEncoderMethod;
import dev.ductus.detectors.verifiers.methods.UnmaskingMethod;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import dev.ductus.spi.ProfilerProvider;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** This package's services. Ask a toolkit for them by id. */
public final class AuthorshipProviders {
  private static final Option<Integer> BURROWS_WORDS = words(150);
  private static final Option<Integer> COSINE_WORDS = words(300);

  private AuthorshipProviders() {}

  private static Option<Integer> words(int usual) {
    return Option.integer(
        "words",
        usual,
        10,
        100_000,
        "How many of the most frequent words; calibrated at " + usual + ".");
  }

  abstract static class Base implements DetectorProvider {
    private final Descriptor descriptor;
    private final BiFunction<Options, Context, VerificationMethod> method;

    Base(Descriptor descriptor, BiFunction<Options, Context, VerificationMethod> method) {
      this.descriptor =
          descriptor
              .withOptions(
                  VerifierConfig.MIN_WORDS,
                  VerifierConfig.EVIDENCE,
                  VerifierConfig.NONE_PRIOR,
                  VerifierConfig.TYPOGRAPHY,
                  VerifierConfig.FALLBACK,
                  VerifierConfig.CALIBRATION)
              .forAnyLanguage()
              .withScale(
                  "For each known author, the log10 likelihood ratio of that author against"
                      + " someone else; above 0 favours the author");
      this.method = method;
    }

    Base(String id, String summary, Supplier<VerificationMethod> method) {
      this(Descriptor.of(id, summary), (options, context) -> method.get());
    }

    @Override
    public Descriptor describe() {
      return descriptor;
    }

    @Override
    public Detector create(Options options, Context context) {
      return new AuthorshipDetector(
          new VerifierConfig(descriptor.id(), method.apply(options, context), options, context));
    }
  }

  /** The detector {@code authorship}. */
  @AutoService(DetectorProvider.class)
  public static final class OfFusion extends Base {
    /** For the service loader. */
    public OfFusion() {
      super(
          "authorship",
          "Verifies and attributes by a fusion of methods: the default.",
          FusionMethod::new);
    }
  }

  /** The detector {@code burrows-delta}. */
  @AutoService(DetectorProvider.class)
  public static final class OfBurrowsDelta extends Base {
    /** For the service loader. */
    public OfBurrowsDelta() {
      super(
          Descriptor.of("burrows-delta", "Compares common words by Burrows's Delta.")
              .withOptions(BURROWS_WORDS),
          (options, context) -> new DeltaMethod(false, options.get(BURROWS_WORDS)));
    }
  }

  /** The detector {@code cosine-delta}. */
  @AutoService(DetectorProvider.class)
  public static final class OfCosineDelta extends Base {
    /** For the service loader. */
    public OfCosineDelta() {
      super(
          Descriptor.of("cosine-delta", "Compares common words by cosine Delta.")
              .withOptions(COSINE_WORDS),
          (options, context) -> new DeltaMethod(true, options.get(COSINE_WORDS)));
    }
  }

  /** The detector {@code char-svm}. */
  @AutoService(DetectorProvider.class)
  public static final class OfCharacterSvm extends Base {
    /** For the service loader. */
    public OfCharacterSvm() {
      super(
          "char-svm",
          "Learns each author's character n-grams with a linear SVM.",
          CharacterSvmMethod::new);
    }
  }

  /** The detector {@code impostors}. */
  @AutoService(DetectorProvider.class)
  public static final class OfImpostors extends Base {
    /** For the service loader. */
    public OfImpostors() {
      super(
          "impostors",
          "Counts how often the author beats other writers' texts.",
          ImpostorsMethod::new);
    }
  }

  /** The detector {@code unmasking}. */
  @AutoService(DetectorProvider.class)
  public static final class OfUnmasking extends Base {
    /** For the service loader. */
    public OfUnmasking() {
      super("unmasking", "Tests how few words tell the two sides apart.", UnmaskingMethod::new);
    }
  }

  /** The detector {@code ppm}. */
  @AutoService(DetectorProvider.class)
  public static final class OfPpm extends Base {
    /** For the service loader. */
    public OfPpm() {
      super("ppm", "Tests how well the author's texts help to compress the text.", PpmMethod::new);
    }
  }

  /** The detector {@code lambdag}. */
  @AutoService(DetectorProvider.class)
  public static final class OfLambdaG extends Base {
    /** For the service loader. */
    public OfLambdaG() {
      super("lambdag", "Compares n-gram grammars of topic-masked text.", LambdaGMethod::new);
    }
  }

  /** The detector {@code style-encoder}. */
  @AutoService(DetectorProvider.class)
  public static final class OfStyleVectors extends Base {
    /** For the service loader. */
    public OfStyleVectors() {
      super(
          Descriptor.of("style-encoder", "Compares the style encoder's vectors.").needingModel(),
          (options, context) -> new StyleEncoderMethod(context.encoder("style")));
    }
  }

  /** The profiler {@code authorship}. */
  @AutoService(ProfilerProvider.class)
  public static final class OfCounts implements ProfilerProvider {
    /** For the service loader. */
    public OfCounts() {}

    @Override
    public Descriptor describe() {
      return Descriptor.of(
              FeatureCountProfiler.SECTION,
              "Counts the words, grammar and typing that verification compares.")
          .forAnyLanguage();
    }

    @Override
    public Profiler create(Options options, Context context) {
      return new FeatureCountProfiler(LanguageIdentifier.of(context));
    }
  }
}
