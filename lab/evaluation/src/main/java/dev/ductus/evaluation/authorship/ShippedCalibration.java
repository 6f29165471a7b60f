package dev.ductus.evaluation.authorship;

import com.google.common.collect.Maps;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.detectors.verifiers.calibration.Calibrator;
import dev.ductus.jobs.internal.Verifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The recipe of the calibrations that ship: each kind of reference, on each set of trials. */
public final class ShippedCalibration {
  private static final int LONG_KNOWN_WORDS = 5000;
  private static final Set<String> WITHOUT_REFERENCE = Set.of("ppm", "unmasking", "style-encoder");

  /** How many problems of a set are tried: for the default, and for curves of fewer weights. */
  private static final int PROBLEMS = 160;

  private static final int FEWER_PROBLEMS = 40;

  /** Users mostly give a fitting reference, so loose fits must not flatten its curve. */
  private static final int LOOSE_PROBLEMS = 6;

  private static final int REFERENCE_WRITERS = 25;
  private static final int REFERENCE_TEXTS = 12;

  /** A smaller reference is joined with the candidates, and has the curve of a lineup. */
  private static final int AMPLE_TEXTS = 200;

  private final Toolkit kit;
  private final Map<String, VerificationTrials> trials = new LinkedHashMap<>();
  private final Map<String, Map<String, List<AuthoredText>>> corpora = new LinkedHashMap<>();

  /** The sets on which risk is calibrated, which are also tried as lineups. */
  private final Set<String> everyday = new HashSet<>();

  /** References of writers who are in no trial, each under the name of the set that it fits. */
  private final Map<String, Corpus> references = new LinkedHashMap<>();

  /** Creates one with no trials. */
  public ShippedCalibration(Toolkit kit) {
    this.kit = kit;
  }

  /** Adds problems of one genre. */
  public void addProblems(String name, VerificationTrials problems) {
    trials.put(name, problems);
    everyday.add(name);
  }

  /** Adds the corpus of {@link ReferenceTexts#posters}. */
  public void addPosts(String name, Map<String, List<AuthoredText>> all) {
    Map<String, List<AuthoredText>> tried = ReferenceTexts.forCalibration(all);
    corpora.put(name, tried);
    addProblems(name, VerificationTrials.draw(tried, kit.settings().seed()));
    addReference(name, all, REFERENCE_WRITERS);
  }

  /** Adds the corpus of {@link ReferenceTexts#speakers}. */
  public void addAddresses(String name, Map<String, List<AuthoredText>> all) {
    addLongTexts(name, ReferenceTexts.forCalibration(all));
  }

  /** Adds a corpus of {@link ReferenceTexts#novelists}. */
  public void addNovels(String name, Map<String, List<AuthoredText>> all) {
    addLongTexts(name, Maps.filterValues(all, ReferenceTexts::hasSeveralSources));
    addReference(name, all, all.size());
  }

  private void addLongTexts(String name, Map<String, List<AuthoredText>> tried) {
    corpora.put(name, tried);
    trials.put(name, VerificationTrials.draw(tried, LONG_KNOWN_WORDS, kit.settings().seed()));
  }

  private void addReference(String name, Map<String, List<AuthoredText>> all, int writers) {
    Set<String> tried = corpora.getOrDefault(name, Map.of()).keySet();
    Map<String, Author> reference =
        all.values().stream()
            .filter(texts -> !tried.contains(texts.get(0).author()))
            .map(
                texts ->
                    texts.stream().filter(text -> AuthoredText.words(text.text()) >= 200).toList())
            .filter(texts -> !texts.isEmpty())
            .sorted(Comparator.comparingInt(texts -> -texts.size()))
            .limit(writers)
            .collect(
                Collectors.toMap(
                    texts -> texts.get(0).author(),
                    texts ->
                        Verifier.author(
                            texts.stream()
                                .limit(REFERENCE_TEXTS)
                                .map(AuthoredText::text)
                                .toList())));
    if (reference.values().stream().mapToInt(writer -> writer.documents().size()).sum()
        >= AMPLE_TEXTS) {
      references.put(name, new Corpus(reference));
    }
  }

  /**
   * Returns a method's calibration file.
   *
   * @param brief whether to cut the trials short and try no lineups
   */
  public String train(String method, boolean brief, Consumer<String> progress) {
    Calibrator calibrator = new Calibrator();
    CalibrationTrials recipes = new CalibrationTrials(calibrator, kit.settings());
    Options terse = Options.of("evidence", 0);
    Detector detector = kit.detector(method, terse);
    Detector ofRisk =
        kit.detector(method, terse.with("typography", "typed").with("fallback", "posts"));
    boolean fusion = method.equals(Verifier.DEFAULT);
    trials.forEach(
        (name, all) -> {
          VerificationTrials set =
              brief ? all.brief(60, 500) : all.first(fusion ? PROBLEMS : FEWER_PROBLEMS);
          progress.accept(method + ": " + name + ", " + set.problems().size() + " problems");
          recipes.verifyAlone(name, detector, set);
          if (!WITHOUT_REFERENCE.contains(method)) {
            recipes.verifyAsBatch(name, detector, set);
            if (everyday.contains(name)) {
              recipes.verifyAlone(name, ofRisk, fusion ? all : all.first(3 * FEWER_PROBLEMS));
            }
          }
          if (fusion) {
            recipes.verifyWithRival(name, detector, set.first(FEWER_PROBLEMS));
            if (everyday.contains(name)) {
              recipes.verifyInLineups(name, detector, set);
            }
          }
        });
    if (fusion) {
      references.forEach(
          (name, reference) -> verifyAgainst(name, detector.withReference(reference), recipes));
    }
    if (!brief) {
      corpora.forEach(
          (name, corpus) ->
              recipes.attributeLineups("lineups of " + name, detector, corpus, fusion));
    }
    return calibrator.fit();
  }

  /** Tries a reference on its own genre, and on a few problems of others, which it fits loosely. */
  private void verifyAgainst(String fitting, Detector detector, CalibrationTrials recipes) {
    trials.forEach(
        (name, set) -> {
          if (name.equals(fitting)) {
            recipes.verifyAlone(name, detector, set);
          } else if (everyday.contains(name)) {
            recipes.verifyAlone("other genres", detector, set.first(LOOSE_PROBLEMS));
          }
        });
  }
}
