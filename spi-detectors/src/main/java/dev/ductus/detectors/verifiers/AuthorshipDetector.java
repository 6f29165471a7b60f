package dev.ductus.detectors.verifiers;

import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Score;
import dev.ductus.detectors.verifiers.features.LanguageFilter;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Tokenization;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Any method as a detector. It may get its reference and its candidates in either order. */
final class AuthorshipDetector implements Detector {
  private static final String UNFITTED =
      "There are no known texts to compare with; fit the detector, or use 'verify' or 'attribute'";

  private final VerifierConfig config;

  /** Both are worked out once for each language that a questioned text is in. */
  private final Optional<Function<Tokenization, Population>> reference;

  private final Optional<Function<Tokenization, CandidateLineup>> lineup;
  private final Optional<Corpus> known;

  AuthorshipDetector(VerifierConfig config) {
    this(config, Optional.empty(), Optional.empty());
  }

  private AuthorshipDetector(
      VerifierConfig config,
      Optional<Function<Tokenization, Population>> reference,
      Optional<Corpus> known) {
    this.config = config;
    this.reference = reference;
    this.known = known;
    lineup =
        known.map(
            corpus ->
                memoized(
                    read ->
                        new CandidateLineup(
                            config, read, corpus, reference.map(r -> r.apply(read)))));
  }

  private static <T> Function<Tokenization, T> memoized(Function<Tokenization, T> compute) {
    MemoTable memo = new MemoTable();
    return tokenization -> memo.get(tokenization, () -> compute.apply(tokenization));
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
    return config.method.usesReference()
        ? new AuthorshipDetector(
            config, Optional.of(memoized(read -> population(corpus, read))), known)
        : this;
  }

  private Population population(Corpus corpus, Tokenization tokenization) {
    LanguageFilter filter = new LanguageFilter(config.identifier, tokenization.language());
    return Population.reference(
        corpus.authors().values().stream().map(filter::apply).toList(), tokenization, config.seed);
  }

  private Optional<QuestionedTextScorer> scorer(Document document) {
    return lineup.map(
        candidates ->
            new QuestionedTextScorer(
                config, candidates.apply(config.tokenizationFor(document)), document));
  }

  @Override
  public Detection detect(Document document) {
    return scorer(document)
        .map(QuestionedTextScorer::detect)
        .orElseGet(() -> Detection.of("author", Score.abstain(UNFITTED)));
  }

  @Override
  public List<Score> effects(Document document, String label, List<Edit> edits) {
    return scorer(document)
        .map(scorer -> scorer.effects(label, edits))
        .orElseGet(() -> Detector.super.effects(document, label, edits));
  }

  @Override
  public void preload() {
    config.preload();
  }
}
