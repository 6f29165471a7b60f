package dev.ductus.detectors.verifiers;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.detectors.verifiers.calibration.BuiltInReference;
import dev.ductus.detectors.verifiers.calibration.Calibration;
import dev.ductus.detectors.verifiers.calibration.CalibrationCurve;
import dev.ductus.detectors.verifiers.calibration.CandidateMeasurement;
import dev.ductus.detectors.verifiers.calibration.ReferenceFit;
import dev.ductus.detectors.verifiers.calibration.ReferenceFit.Grade;
import dev.ductus.detectors.verifiers.calibration.ShippedWriters;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.RawScore;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** A method with its options and calibration: what does not depend on the case. */
final class VerifierConfig {
  static final Option<Integer> MIN_WORDS =
      Option.integer("min-words", 100, 10, 1_000_000, "Abstain if either side has fewer words.");
  static final Option<Integer> EVIDENCE =
      Option.integer("evidence", 8, 0, 100, "How many habits to name on each side; 0 is fastest.");
  static final Option<Double> NONE_PRIOR =
      Option.number(
          "none-prior",
          -1,
          -1,
          0.99,
          "The prior that no candidate wrote the text. If negative: that of one more candidate,"
              + " but at least 0.25.");
  static final Option<Optional<Path>> CALIBRATION =
      Option.path("calibration", "A file from 'ductus train calibration'.");

  static final Option<Typography> TYPOGRAPHY =
      Option.choice(
          "typography",
          Typography.PLAIN,
          "Whether quotation marks, dashes and spaces are no evidence, or count as typed.");
  static final Option<Fallback> FALLBACK =
      Option.choice(
          "fallback",
          Fallback.NEAREST,
          "With no reference: the nearest shipped writers, if they fit; or always writers of posts,"
              + " which errs towards the same writer and suits only a measure of risk.");

  /** Short of a ratio of 2, which would be support. */
  private static final double MOST_WITH_A_LOOSE_FIT = 0.25;

  enum Typography {
    PLAIN,
    TYPED
  }

  enum Fallback {
    NEAREST,
    POSTS
  }

  final String id;
  final VerificationMethod method;
  final int minWords;
  final int evidence;
  final long seed;
  final LanguageIdentifier identifier;
  private final boolean typed;
  private final Fallback fallback;
  private final double nonePrior;
  private final Context context;
  private final Supplier<Calibration> builtIn;
  private final Optional<Supplier<Calibration>> users;

  VerifierConfig(String id, VerificationMethod method, Options options, Context context) {
    this.id = id;
    this.method = method;
    this.context = context;
    minWords = options.get(MIN_WORDS);
    evidence = options.get(EVIDENCE);
    nonePrior = options.get(NONE_PRIOR);
    seed = context.settings().seed();
    identifier = LanguageIdentifier.of(context);
    typed = options.get(TYPOGRAPHY) == Typography.TYPED;
    fallback = options.get(FALLBACK);
    builtIn = Suppliers.memoize(() -> Calibration.builtIn(id, context));
    users =
        options.get(CALIBRATION).map(f -> Suppliers.memoize(() -> Calibration.read(f, context)));
  }

  /** Returns how a case is read, which is in the language of its questioned text. */
  Tokenization tokenizationFor(Document questioned) {
    return new Tokenization(identifier.identify(questioned).orElse(Locale.ENGLISH), typed);
  }

  /** Returns whether the posts serve with no reference: if asked for, or calibrated by the user. */
  boolean fallsBackOnPosts(Tokenization tokenization) {
    return tokenization.isEnglish()
        && (fallback == Fallback.POSTS || usersCover(ReferenceKind.BUILT_IN));
  }

  Optional<ShippedWriters> shippedWriters(Tokenization tokenization) {
    return ShippedWriters.load(context, tokenization.language());
  }

  /** Returns the shipped population of English that gives a scale, or stands for someone else. */
  Population english(Tokenization tokenization) {
    return fallsBackOnPosts(tokenization)
        ? BuiltInReference.load(context)
        : shippedWriters(tokenization).orElseThrow().population;
  }

  void preload() {
    method.preload();
    english(new Tokenization(Locale.ENGLISH, typed));
    ranking("");
  }

  double nonePrior(int candidates) {
    return nonePrior >= 0 ? nonePrior : Math.max(0.25, 1.0 / (candidates + 1));
  }

  /** Calibrates what the method measures in a text, given how well the reference fits. */
  CandidateMeasurement measure(LearntCandidate known, WritingSample text, ReferenceFit fit) {
    RawScore raw = known.model().read(text).and(Doubles.toArray(fit.inputs()));
    ReferenceKind kind = raw.referenceKind;
    String key = key(kind);
    double[] inputs = CalibrationCurve.inputs(raw, known.words(), text.words, fit.trust());
    // A user's own trials show what the shipped writers are worth in their genre.
    Grade grade = (kind == ReferenceKind.NEAREST && usersCover(kind)) ? Grade.CLOSE : fit.grade();
    Optional<CalibrationCurve> curve =
        usersCurve(kind, inputs.length)
            .or(() -> builtIn.get().curve(key, inputs.length))
            .map(found -> grade == Grade.LOOSE ? found.atMost(MOST_WITH_A_LOOSE_FIT) : found);
    Optional<String> refusal =
        grade == Grade.UNLIKE ? Optional.of(misfit(kind)) : known.choice().refusal();
    return new CandidateMeasurement(
        known.name(),
        kind,
        key,
        inputs,
        curve,
        new ReferenceFit(fit.inputs(), fit.trust(), grade),
        refusal,
        0,
        true);
  }

  private static String misfit(ReferenceKind kind) {
    return (kind == ReferenceKind.NEAREST ? "The shipped writers are" : "The reference is")
        + " unlike these texts, so a shared genre would pass for a shared writer. "
        + ReferenceChooser.REMEDY;
  }

  private String key(ReferenceKind kind) {
    return id + "/" + kind.key();
  }

  private boolean usersCover(ReferenceKind kind) {
    return users.isPresent() && users.get().get().ratios().containsKey(key(kind));
  }

  /** A user who calibrated on a batch of their texts has calibrated for any reference of them. */
  private Optional<CalibrationCurve> usersCurve(ReferenceKind kind, int inputs) {
    ReferenceKind covered =
        (kind == ReferenceKind.OUTSIDE && !usersCover(kind)) ? ReferenceKind.REFERENCE : kind;
    return users.flatMap(file -> file.get().curve(key(covered), inputs));
  }

  /** Returns whether the user gave a calibration that does not cover this measurement. */
  boolean passesOverUsers(CandidateMeasurement measurement) {
    return users.isPresent()
        && usersCurve(measurement.referenceKind(), measurement.inputs().length).isEmpty();
  }

  List<Double> ranking(String key) {
    List<Double> usual = builtIn.get().rankings().getOrDefault(key, List.of(1.0, Math.log(10)));
    return users.map(file -> file.get().rankings().getOrDefault(key, usual)).orElse(usual);
  }
}
