package dev.ductus.evaluation.authorship;

import com.google.common.collect.Lists;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.verifiers.calibration.Calibrator;
import dev.ductus.formats.PanVerification.Problem;
import dev.ductus.jobs.internal.Verifier;
import dev.ductus.jobs.internal.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Gathers a calibration's trials. */
public final class CalibrationTrials {
  private static final int[] SHORT_LENGTHS = {100, 150, 200, 300};
  private static final int[] LINEUP_SIZES = {2, 2, 2, 2, 3, 3, 3, 5, 8, 9, 12, 20, 30};
  private static final int LINEUP_WORDS = 1500;
  private static final int FEW = 8;
  private static final int BLOCK = 34;

  private final Calibrator calibrator;
  private final Settings settings;

  /** Creates one that adds to this calibrator. */
  public CalibrationTrials(Calibrator calibrator, Settings settings) {
    this.calibrator = calibrator;
    this.settings = settings;
  }

  /** Adds each problem as the detector answers it. */
  public void verify(String set, Detector detector, VerificationTrials trials) {
    add(set, Verifier.run(detector, trials.problems(), settings), trials.answers());
  }

  /** Adds the problems with each other as their reference, some of them cut short. */
  public void verifyAsBatch(String set, Detector detector, VerificationTrials trials) {
    verifyAlone(set, detector.withReference(Verifier.referenceOf(trials.problems())), trials);
  }

  /** Adds the problems with no reference but the detector's, some of them cut short. */
  public void verifyAlone(String set, Detector detector, VerificationTrials trials) {
    verify(set, detector, mixed(trials));
  }

  /** Cuts a third of the questioned texts short, so that the curves learn what length does. */
  private static VerificationTrials mixed(VerificationTrials trials) {
    List<Problem> problems = new ArrayList<>(trials.problems());
    for (int i = 0; i < problems.size(); i += 3) {
      Problem whole = problems.get(i);
      String part =
          AuthoredText.firstWords(whole.questioned(), SHORT_LENGTHS[i / 3 % SHORT_LENGTHS.length]);
      problems.set(i, new Problem(whole.id(), whole.known(), part));
    }
    return new VerificationTrials(problems, trials.truth());
  }

  /** Adds each problem with just one other problem's known writer as its reference. */
  public void verifyWithRival(String set, Detector detector, VerificationTrials trials) {
    List<Problem> problems = mixed(trials).problems();
    List<Detection> withRivals =
        Work.map(
            "Verifying",
            IntStream.range(0, problems.size()).boxed().toList(),
            settings,
            i -> {
              Problem rival = problems.get((i + problems.size() / 2 + 1) % problems.size());
              return detector
                  .withReference(Corpus.of("rival", Verifier.author(rival.known())))
                  .fit(Corpus.of(Verifier.KNOWN, Verifier.author(problems.get(i).known())))
                  .detect(Document.of(problems.get(i).questioned()));
            });
    add(set, withRivals, trials.answers());
  }

  /**
   * Adds the problems in blocks, whose known writers are the candidates for each of their texts.
   */
  public void verifyInLineups(String set, Detector detector, VerificationTrials trials) {
    for (List<Problem> block : Lists.partition(mixed(trials).problems(), BLOCK)) {
      Map<String, Author> candidates = new LinkedHashMap<>();
      Map<List<String>, String> names = new HashMap<>();
      block.forEach(problem -> names.putIfAbsent(problem.known(), problem.id()));
      names.forEach((texts, name) -> candidates.put(name, Verifier.author(texts)));
      Detector fitted = detector.fit(new Corpus(candidates));
      List<Detection> detections =
          Work.map("Attributing", block, settings, p -> fitted.detect(Document.of(p.questioned())));
      for (int i = 0; i < block.size(); i++) {
        calibrator.addVerification(
            set,
            detections.get(i).details(Findings.class).orElseThrow(),
            names.getOrDefault(block.get(i).known(), ""),
            trials.truth().getOrDefault(block.get(i).id(), false));
      }
    }
  }

  private void add(String set, List<Detection> detections, List<Boolean> answers) {
    for (int i = 0; i < detections.size(); i++) {
      Findings findings =
          detections
              .get(i)
              .details(Findings.class)
              .orElseThrow(() -> new BadInputException("That detector cannot be calibrated"));
      calibrator.addVerification(set, findings, Verifier.KNOWN, answers.get(i));
    }
  }

  /** Adds a cross-validation of the corpus. */
  public void attribute(String set, Detector detector, Map<String, List<AuthoredText>> corpus) {
    new AttributionEvaluation(4, false, Integer.MAX_VALUE)
        .run(detector, corpus, settings)
        .forEach(outcome -> calibrator.addAttribution(set, outcome.findings(), outcome.author()));
  }

  /**
   * Adds lineups of 2 to 30 neighbours in the corpus, each with up to three texts held out. The
   * next writer's are questioned too, as an outsider's.
   *
   * @param thorough whether to try twice as many, and to learn the ratios of small ones from
   *     outsiders alone. Among a few, the other members look less like a writer than a stranger
   *     does
   */
  public void attributeLineups(
      String set, Detector detector, Map<String, List<AuthoredText>> corpus, boolean thorough) {
    List<List<AuthoredText>> authors =
        corpus.values().stream()
            .filter(
                all ->
                    all.stream().mapToInt(p -> AuthoredText.words(p.text())).sum() >= LINEUP_WORDS)
            .filter(all -> all.stream().map(AuthoredText::sources).distinct().count() > 2)
            .toList();
    Random random = new Random(settings.seed());
    for (int size : LINEUP_SIZES) {
      for (int round = 0; round < (thorough ? 2 : 1) && size < authors.size(); round++) {
        int first = random.nextInt(authors.size() - size);
        lineup(
            set,
            detector,
            authors.subList(first, first + size + 1),
            thorough && size <= FEW,
            random);
      }
    }
  }

  private void lineup(
      String set,
      Detector detector,
      List<List<AuthoredText>> authors,
      boolean byOutsiders,
      Random random) {
    Map<String, Author> known = new LinkedHashMap<>();
    List<AuthoredText> questioned = new ArrayList<>();
    for (List<AuthoredText> all : authors) {
      List<AuthoredText> ample =
          new ArrayList<>(all.stream().filter(p -> AuthoredText.words(p.text()) >= 150).toList());
      Collections.shuffle(ample, random);
      List<AuthoredText> held = ample.subList(0, Math.min(3, (ample.size() + 1) / 3));
      questioned.addAll(held);
      known.put(
          all.get(0).author(),
          Verifier.author(
              all.stream()
                  .filter(p -> held.stream().noneMatch(h -> h.sources().equals(p.sources())))
                  .limit(30)
                  .map(passage -> AuthoredText.firstWords(passage.text(), 2000))
                  .toList()));
    }
    known.remove(authors.get(authors.size() - 1).get(0).author());
    Detector fitted = detector.fit(new Corpus(known));
    List<Detection> detections =
        Work.map("Attributing", questioned, settings, p -> fitted.detect(Document.of(p.text())));
    for (int i = 0; i < detections.size(); i++) {
      Findings findings = detections.get(i).details(Findings.class).orElseThrow();
      String author = questioned.get(i).author();
      if (byOutsiders && known.containsKey(author)) {
        calibrator.addVerification(set, findings, author, true);
        calibrator.addRanking(findings, author);
      } else {
        calibrator.addAttribution(set, findings, author);
      }
    }
  }
}
