package dev.ductus.jobs.internal;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.PanVerification.Problem;
import dev.ductus.jobs.OperatorName;
import dev.ductus.metrics.measures.Measures;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sets up a detector that gives log10 ratios, and answers a batch of problems with it. */
public final class Verifier {
  /** The id of the default method. */
  public static final String DEFAULT = "authorship";

  /** The label under which the known writer is scored. */
  public static final String KNOWN = "known";

  /** In a batch, a ratio nearer to 1 than this is left unanswered: it would be a coin toss. */
  public static final double LEAST_RATIO = 1.25;

  private static final String TYPOGRAPHY = "typography";

  private Verifier() {}

  /** Returns a method's detector. {@code paper} stands for {@code style-encoder}. */
  public static Detector explaining(Toolkit kit, OperatorName method) {
    return kit.detector(idOf(method), method.options());
  }

  /** Returns a method's detector for when no evidence is shown, since finding it takes time. */
  public static Detector terse(Toolkit kit, OperatorName method) {
    Options options = method.options();
    return kit.detector(
        idOf(method), offers(kit, method, "evidence") ? options.with("evidence", 0) : options);
  }

  /** Returns a method for PAN's problems, whose texts are as typed unless its options say not. */
  public static OperatorName forPan(Toolkit kit, OperatorName method) {
    Options options = method.options();
    return (offers(kit, method, TYPOGRAPHY) && !options.values().containsKey(TYPOGRAPHY))
        ? new OperatorName(method.id(), options.with(TYPOGRAPHY, "typed"))
        : method;
  }

  /**
   * Returns a {@link #terse} detector that attacks masked text: it counts typography, and errs
   * high.
   */
  public static Detector attacking(Toolkit kit, String id) {
    OperatorName method = forPan(kit, OperatorName.parse(id));
    return terse(
        kit,
        offers(kit, method, "fallback")
            ? new OperatorName(method.id(), method.options().with("fallback", "posts"))
            : method);
  }

  private static boolean offers(Toolkit kit, OperatorName method, String name) {
    return !kit.offered(Kind.DETECTOR, idOf(method), Options.of(name, "")).equals(Options.NONE);
  }

  /** Returns a {@link #terse} detector with the reference that a path holds, if there is one. */
  public static Detector terse(
      Toolkit kit, OperatorName method, @Nullable Path reference, Consumer<String> warnings) {
    Detector detector = terse(kit, method);
    return reference == null
        ? detector
        : detector.withReference(KnownWriters.reference(reference, warnings).corpus());
  }

  private static String idOf(OperatorName method) {
    return method.id().equals("paper") ? "style-encoder" : method.id();
  }

  /**
   * Returns the problems' own texts as a reference. No answer is used: each set of known texts is
   * one writer, and each questioned text another. A detector leaves a case's own writers out.
   */
  public static Corpus referenceOf(List<Problem> problems) {
    Map<String, Author> writers = new HashMap<>();
    for (int i = 0; i < problems.size(); i++) {
      // Known sets sort first, so that a text which is also questioned stays with its set.
      writers.put(String.format(Locale.ROOT, "known %09d", i), author(problems.get(i).known()));
      writers.put(
          String.format(Locale.ROOT, "questioned %09d", i),
          author(List.of(problems.get(i).questioned())));
    }
    return new Corpus(writers);
  }

  /** Returns a detection for each problem, in order. */
  public static List<Detection> run(Detector detector, List<Problem> problems, Settings settings) {
    return Work.map(
        "Verifying",
        problems,
        settings,
        problem ->
            detector
                .fit(Corpus.of(KNOWN, author(problem.known())))
                .detect(Document.of(problem.questioned())));
  }

  /** Returns the probability of one writer at even prior odds, or 0.5 for an abstention. */
  public static double probability(Score log10Lr) {
    return 1 / (1 + Math.pow(10, -log10Lr.asDouble().orElse(0)));
  }

  /** Returns the score for a PAN answer: the probability, or 0.5 below {@link #LEAST_RATIO}. */
  public static double answer(Score log10Lr) {
    return Math.abs(log10Lr.asDouble().orElse(0)) < Math.log10(LEAST_RATIO)
        ? Measures.NO_ANSWER
        : probability(log10Lr);
  }

  /** Returns the writer of these texts. */
  public static Author author(List<String> texts) {
    return Author.of(texts.stream().map(Document::of).toList());
  }
}
