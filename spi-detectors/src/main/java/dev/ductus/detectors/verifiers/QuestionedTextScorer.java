package dev.ductus.detectors.verifiers;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Score;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Findings.Candidate;
import dev.ductus.detectors.verifiers.calibration.CandidateMeasurement;
import dev.ductus.detectors.verifiers.calibration.MeasuredFindings;
import dev.ductus.detectors.verifiers.calibration.ReferenceFit;
import dev.ductus.detectors.verifiers.explain.AblationExplainer;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One questioned text before a lineup. */
final class QuestionedTextScorer {
  /** The share of probability that is spread evenly: no calibration supports certainty. */
  private static final double DOUBT = 0.005;

  /** Rankers' scores tell more in longer texts, up to about this many words. */
  private static final double TELLING_WORDS = 1000;

  /** An outsider has a chance with each candidate, so a ratio of 2 for the nearest is common. */
  private static final double LEAST_TO_NAME = Math.log10(7);

  private final VerifierConfig config;
  private final CandidateLineup lineup;
  private final Document document;
  private final WritingSample sample;
  private final BitSet barred;
  private final Optional<String> objection;
  private final MemoTable learnt = new MemoTable();

  QuestionedTextScorer(VerifierConfig config, CandidateLineup lineup, Document document) {
    this.config = config;
    this.lineup = lineup;
    this.document = document;
    sample = WritingSample.of(List.of(document), lineup.tokenization);
    barred = lineup.writersOf(sample);
    objection = tooShort(sample);
  }

  private Optional<String> tooShort(WritingSample text) {
    return text.words >= config.minWords
        ? Optional.empty()
        : Optional.of(
            "Too little text: the questioned text has %d words, and %d are needed"
                .formatted(text.words, config.minWords));
  }

  private LearntCandidate learnt(int candidate) {
    return learnt.get(candidate, () -> lineup.learnt(candidate, barred));
  }

  private CandidateMeasurement measure(int candidate, WritingSample text) {
    Cancellation.check();
    return config.measure(learnt(candidate), text, learnt(candidate).fit(text));
  }

  List<Score> effects(String label, List<Edit> edits) {
    int candidate = lineup.names.indexOf(label);
    if (candidate < 0 || objection.isPresent()) {
      return Collections.nCopies(edits.size(), detect().score(label));
    }
    Score base = measure(candidate, sample).score();
    if (!(base instanceof Score.Value before)) {
      return Collections.nCopies(edits.size(), base);
    }
    List<Score> effects = new ArrayList<>();
    for (Edit edit : edits) {
      if (!document.allows(edit)) {
        throw new IllegalArgumentException("Out of bounds or locked: " + edit);
      }
      WritingSample edited = sample.edited(edit);
      Score score =
          tooShort(edited).map(Score::abstain).orElseGet(() -> measure(candidate, edited).score());
      effects.add(
          score instanceof Score.Value after ? Score.of(after.value() - before.value()) : score);
    }
    return effects;
  }

  Detection detect() {
    // Even a text too short for an answer orders the candidates.
    List<CandidateMeasurement> measured = measureAll();
    String rankingKey =
        config.id
            + (lineup.isLarge()
                ? "/many"
                : lineup.tokenization.isEnglish() ? "/few" : "/few-unscaled");
    double[] ranks = ranks(measured, config.ranking(rankingKey));
    int[] order =
        IntStream.range(0, ranks.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -ranks[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    Findings findings = conclude(measured, VectorMath.softmax(ranks), order, rankingKey);
    Map<String, Score> scores = new LinkedHashMap<>();
    findings.candidates().forEach(candidate -> scores.put(candidate.author(), candidate.log10Lr()));
    Detection detection = Detection.of(scores).withDetails(findings);
    if (findings.abstention().isPresent()) {
      return detection;
    }
    int best = order[0];
    for (String warning :
        new CaseWarnings(config, lineup, sample).about(best, measured.get(best))) {
      detection = detection.withWarning(warning);
    }
    if (config.evidence == 0) {
      return detection;
    }
    LearntCandidate known = learnt(best);
    ReferenceFit fit = known.fit(sample);
    AblationExplainer explainer =
        new AblationExplainer(
            known.name(), sample, text -> config.measure(known, text, fit).log10());
    return detection.withEvidence(
        explainer.evidence(
            config.method.features(),
            config.evidence,
            lineup.writers.get(best),
            known.choice().reference()));
  }

  private List<CandidateMeasurement> measureAll() {
    Optional<double[]> ranks = lineup.ranker().map(ranker -> ranker.rank(sample));
    double telling = Math.sqrt(Math.min(1, Math.max(1, sample.words) / TELLING_WORDS));
    return IntStream.range(0, lineup.writers.size())
        .mapToObj(
            i -> {
              CandidateMeasurement measured = measure(i, sample);
              double weight = telling * measured.fit().trust();
              return measured.ranked(
                  ranks.map(scores -> scores[i] * weight).orElse(0.0),
                  ranks.isEmpty() || config.method.ranksByRatioToo(lineup.isLarge()));
            })
        .toList();
  }

  private static double[] ranks(List<CandidateMeasurement> measured, List<Double> weights) {
    return measured.stream()
        .map(measurement -> measurement.rankingInputs(measurement.curve()))
        .mapToDouble(inputs -> weights.get(0) * inputs[0] + weights.get(1) * inputs[1])
        .toArray();
  }

  /**
   * The ratios say how likely it is that some candidate wrote the text, and the ranking shares that
   * out. A candidate who could not be judged has a ratio of 1, like the unknown writer.
   */
  private Findings conclude(
      List<CandidateMeasurement> measured, double[] shares, int[] order, String rankingKey) {
    int size = measured.size() + lineup.unusable.size();
    double none = config.nonePrior(size);
    double each = (1 - none) / size;
    // With no ratio for the likeliest candidate, the others' would point away from them.
    Optional<String> refusal =
        objection.or(
            () ->
                IntStream.of(order)
                    .limit(1)
                    .mapToObj(measured::get)
                    .findFirst()
                    .flatMap(CandidateMeasurement::refusal));
    List<Score> scores =
        measured.stream().map(m -> refusal.map(Score::abstain).orElseGet(m::score)).toList();
    double judged =
        each * scores.stream().mapToDouble(s -> Math.pow(10, s.asDouble().orElse(0))).sum();
    double total = none + judged + each * lineup.unusable.size();
    double doubt = scores.stream().anyMatch(Score.Value.class::isInstance) ? DOUBT : 1;
    List<Candidate> candidates = new ArrayList<>();
    double withheld = 0;
    for (int i : order) {
      double share = (1 - doubt) * shares[i] + doubt / shares.length;
      double probability = share * judged / total;
      // Someone is always nearest. That names nobody unless their own ratio speaks for them.
      boolean unsupported = size > 1 && scores.get(i).asDouble().orElse(0) < LEAST_TO_NAME;
      double kept = unsupported ? Math.min(0.5, probability) : probability;
      withheld += probability - kept;
      candidates.add(new Candidate(lineup.names.get(i), kept, scores.get(i)));
    }
    lineup.unusable.forEach(
        (name, reason) ->
            candidates.add(
                new Candidate(
                    name,
                    each / total,
                    Score.abstain(
                        objection
                            .filter(unused -> lineup.bilingual.contains(name))
                            .orElse(reason)))));
    if (doubt < 1) {
      candidates.sort(Comparator.comparingDouble(candidate -> -candidate.probability()));
    }
    return new MeasuredFindings(
        candidates,
        none,
        none / total + withheld,
        order.length == 0 ? "nobody" : learnt(order[0]).choice().description(),
        objection.isPresent() ? List.of() : measured,
        rankingKey);
  }
}
