package dev.ductus.detectors.verifiers;

import com.google.common.base.Suppliers;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.detectors.verifiers.calibration.BuiltInReference;
import dev.ductus.detectors.verifiers.calibration.Calibration;
import dev.ductus.detectors.verifiers.calibration.CalibrationCurve;
import dev.ductus.detectors.verifiers.calibration.CandidateMeasurement;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.detectors.verifiers.methods.RawScore;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.List;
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

  /** No other language has so many of English's function words. */
  private static final double PLAINLY_ENGLISH = 0.35;

  final String id;
  final VerificationMethod method;
  final int minWords;
  final int evidence;
  final long seed;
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
    builtIn = Suppliers.memoize(() -> Calibration.builtIn(id, context));
    users =
        options.get(CALIBRATION).map(f -> Suppliers.memoize(() -> Calibration.read(f, context)));
  }

  Population builtInReference() {
    return BuiltInReference.load(context);
  }

  void preload() {
    method.preload();
    builtInReference();
    ranking("");
  }

  double nonePrior(int candidates) {
    return nonePrior >= 0 ? nonePrior : Math.max(0.25, 1.0 / (candidates + 1));
  }

  boolean mayBeEnglish(Document document) {
    TokenizedText tokens = TokenizedText.of(document);
    return tokens.functionWords >= PLAINLY_ENGLISH * tokens.words
        || context.analyzer().understands(document);
  }

  CandidateMeasurement measure(String author, RawScore raw, int knownWords, int questionedWords) {
    String key = id + "/" + raw.referenceKind.key();
    double[] inputs = CalibrationCurve.inputs(raw, knownWords, questionedWords);
    Optional<CalibrationCurve> curve =
        users
            .flatMap(file -> file.get().curve(key, inputs.length))
            .or(() -> builtIn.get().curve(key, inputs.length));
    return new CandidateMeasurement(author, raw.referenceKind, key, inputs, curve, 0, true);
  }

  /** Returns whether the user gave a calibration that does not cover this measurement. */
  boolean passesOverUsers(CandidateMeasurement measurement) {
    return users.isPresent()
        && users.get().get().curve(measurement.key(), measurement.inputs().length).isEmpty();
  }

  List<Double> ranking(String key) {
    List<Double> usual = builtIn.get().rankings().getOrDefault(key, List.of(1.0, Math.log(10)));
    return users.map(file -> file.get().rankings().getOrDefault(key, usual)).orElse(usual);
  }
}
