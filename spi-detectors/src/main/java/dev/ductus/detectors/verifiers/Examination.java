package dev.ductus.detectors.verifiers;

import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Score;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Findings.Candidate;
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
import org.jspecify.annotations.Nullable;

/** One questioned text before a lineup. */
final class Examination {
  /** The share of probability that is spread evenly: no calibration supports certainty. */
  private static final double DOUBT = 0.005;

  /** Rankers' scores tell more in longer texts, up to about this many words. */
  private static final double TELLING_WORDS = 1000;

  private final Setup setup;
  private final Lineup lineup;
  private final Document document;
  private final Sample sample;
  private final BitSet barred;
  private final Optional<String> objection;
  private final Lineup.@Nullable Learnt[] learnt;

  Examination(Setup setup, Lineup lineup, Document document) {
    this.setup = setup;
    this.lineup = lineup;
    this.document = document;
    sample = Sample.of(List.of(document));
    barred = lineup.writersOf(document);
    learnt = new Lineup.Learnt[lineup.writers.size()];
    objection =
        setup.mayBeEnglish(document)
            ? tooShort(sample)
            : Optional.of("The questioned text is not in English");
  }

  private Optional<String> tooShort(Sample text) {
    return text.words >= setup.minWords
        ? Optional.empty()
        : Optional.of(
            "Too little text: the questioned text has %d words, and %d are needed"
                .formatted(text.words, setup.minWords));
  }

  private Lineup.Learnt learnt(int candidate) {
    Lineup.Learnt known = learnt[candidate];
    if (known == null) {
      known = lineup.learnt(candidate, barred);
      learnt[candidate] = known;
    }
    return known;
  }

  private Measurement measure(int candidate, Sample text) {
    Cancellation.check();
    Lineup.Learnt known = learnt(candidate);
    return setup.measure(
        lineup.names.get(candidate), known.model().read(text), known.words(), text.words);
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
      Sample edited = sample.edited(edit);
      Score score =
          tooShort(edited).map(Score::abstain).orElseGet(() -> measure(candidate, edited).score());
      effects.add(
          score instanceof Score.Value after ? Score.of(after.value() - before.value()) : score);
    }
    return effects;
  }

  Detection detect() {
    // Even a text too short for an answer orders the candidates.
    List<Measurement> measured = measureAll();
    String rankingKey = setup.id + (lineup.isLarge() ? "/many" : "/few");
    double[] ranks = ranks(measured, setup.ranking(rankingKey));
    int[] order =
        IntStream.range(0, ranks.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -ranks[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    Findings findings = conclude(measured, Choices.softmax(ranks), order, rankingKey);
    Map<String, Score> scores = new LinkedHashMap<>();
    findings.candidates().forEach(candidate -> scores.put(candidate.author(), candidate.log10Lr()));
    Detection detection = Detection.of(scores).withDetails(findings);
    if (findings.abstention().isPresent()) {
      return detection;
    }
    int best = order[0];
    for (String warning :
        new Cautions(setup, lineup, sample)
            .about(best, learnt(best).backdrop(), measured.get(best))) {
      detection = detection.withWarning(warning);
    }
    if (setup.evidence == 0) {
      return detection;
    }
    Explanation explanation =
        new Explanation(lineup.names.get(best), sample, text -> measure(best, text).log10());
    return detection.withEvidence(
        explanation.evidence(
            setup, lineup.writers.get(best), learnt(best).backdrop().population()));
  }

  private List<Measurement> measureAll() {
    Optional<double[]> ranks = lineup.ranker().map(ranker -> ranker.rank(sample));
    double telling = Math.sqrt(Math.min(1, Math.max(1, sample.words) / TELLING_WORDS));
    return IntStream.range(0, learnt.length)
        .mapToObj(
            i ->
                measure(i, sample)
                    .ranked(
                        ranks.map(scores -> scores[i] * telling).orElse(0.0),
                        ranks.isEmpty() || setup.method.ranksByRatioToo(lineup)))
        .toList();
  }

  private static double[] ranks(List<Measurement> measured, List<Double> weights) {
    return measured.stream()
        .map(measurement -> measurement.rankingInputs(measurement.curve))
        .mapToDouble(inputs -> weights.get(0) * inputs[0] + weights.get(1) * inputs[1])
        .toArray();
  }

  /**
   * The ratios say how likely it is that some candidate wrote the text, and the ranking shares that
   * out. A candidate who could not be judged has a ratio of 1, like the unknown writer.
   */
  private Findings conclude(
      List<Measurement> measured, double[] shares, int[] order, String rankingKey) {
    int size = measured.size() + lineup.unusable.size();
    double none = setup.nonePrior(size);
    double each = (1 - none) / size;
    List<Score> scores =
        measured.stream().map(m -> objection.map(Score::abstain).orElseGet(m::score)).toList();
    double judged =
        each * scores.stream().mapToDouble(s -> Math.pow(10, s.asDouble().orElse(0))).sum();
    double total = none + judged + each * lineup.unusable.size();
    double doubt = scores.stream().anyMatch(Score.Value.class::isInstance) ? DOUBT : 1;
    List<Candidate> candidates = new ArrayList<>();
    for (int i : order) {
      double share = (1 - doubt) * shares[i] + doubt / shares.length;
      candidates.add(new Candidate(lineup.names.get(i), share * judged / total, scores.get(i)));
    }
    lineup.unusable.forEach(
        (name, reason) -> candidates.add(new Candidate(name, each / total, Score.abstain(reason))));
    if (doubt < 1) {
      candidates.sort(Comparator.comparingDouble(candidate -> -candidate.probability()));
    }
    return new Conclusion(
        candidates,
        none,
        none / total,
        order.length == 0 ? "nobody" : describe(order[0], measured.get(order[0]).condition),
        objection.isPresent() ? List.of() : measured,
        rankingKey);
  }

  private String describe(int candidate, Condition condition) {
    Backdrop backdrop = learnt(candidate).backdrop();
    int others = backdrop.population().authorsOutside(backdrop.excluded());
    return switch (condition) {
      case REFERENCE -> others + " writers of the given reference";
      case JOINED ->
          others
              + " writers of the given reference"
              + (learnt.length > 1 ? " and the other candidates" : "");
      case LINEUP -> "the " + others + " other candidates";
      case RIVALS, RIVALS_AND_OWN -> backdrop.rivals().size() + " texts by the other writers given";
      case BUILT_IN -> "the built-in reference, " + others + " writers on Usenet and Reddit";
      case ALONE -> "the writers on whom the method was calibrated";
    };
  }
}
