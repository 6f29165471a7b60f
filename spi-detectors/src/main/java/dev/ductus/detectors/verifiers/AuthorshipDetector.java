package dev.ductus.detectors.verifiers;

import com.google.common.base.Suppliers;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Score;
import dev.ductus.detectors.verifiers.features.Population;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Any method as a detector. It may get its reference and its candidates in either order. */
final class AuthorshipDetector implements Detector {
  private static final String UNFITTED =
      "There are no known texts to compare with; fit the detector, or use 'verify' or 'attribute'";

  private final VerifierConfig config;
  private final Optional<Supplier<Population>> reference;
  private final Optional<Corpus> known;
  private final Optional<Supplier<CandidateLineup>> lineup;

  AuthorshipDetector(VerifierConfig config) {
    this(config, Optional.empty(), Optional.empty());
  }

  private AuthorshipDetector(
      VerifierConfig config, Optional<Supplier<Population>> reference, Optional<Corpus> known) {
    this.config = config;
    this.reference = reference;
    this.known = known;
    lineup =
        known.map(
            c ->
                Suppliers.memoize(
                    () -> new CandidateLineup(config, c, reference.map(Supplier::get))));
  }

  @Override
  public Detector fit(Corpus corpus) {
    if (corpus.authors().isEmpty()) {
      throw new BadInputException("The corpus has no authors");
    }
    return new AuthorshipDetector(config, reference, Optional.of(corpus));
  }

  @Override
  public Detector withReference(Corpus corpus) {
    return new AuthorshipDetector(
        config,
        Optional.of(Suppliers.memoize(() -> Population.reference(corpus, config.seed))),
        known);
  }

  @Override
  public Detection detect(Document document) {
    return lineup
        .map(candidates -> new QuestionedTextScorer(config, candidates.get(), document).detect())
        .orElseGet(() -> Detection.of("author", Score.abstain(UNFITTED)));
  }

  @Override
  public List<Score> effects(Document document, String label, List<Edit> edits) {
    return lineup
        .map(
            candidates ->
                new QuestionedTextScorer(config, candidates.get(), document).effects(label, edits))
        .orElseGet(() -> Detector.super.effects(document, label, edits));
  }

  @Override
  public void preload() {
    config.preload();
  }
}
