package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The one rule of risk: it scores a text and its source, and says whether masking fell short. */
final class RiskJudge implements Transformer {
  static final String SCALE =
      "risk.before and risk.after: the judge's probability, from even odds, of the author";
  static final Option<List<String>> JUDGE =
      Option.names("judge", "The verifier that measures risk, or none; by default authorship.")
          .literal();

  /** Above this, the judge still finds the author likelier than someone else. */
  private static final double EXPOSED = 0.5;

  private static final String AUTHOR = "author";

  private final Operators kit;
  private final Optional<Detector> verifier;
  private final KnownTextFilter<Function<Document, Score>> risk;

  private RiskJudge(Operators kit, Optional<Detector> verifier, Author author) {
    this.kit = kit;
    this.verifier = verifier;
    this.risk = new KnownTextFilter<>(kit, author, this::measure);
  }

  /** A verifier that the search aims at would flatter the result, and is refused. */
  static RiskJudge of(Operators kit, Options options, List<String> aimedAt) {
    List<String> ids = OperatorLookup.detectors(options.get(JUDGE), List.of("authorship"), kit);
    if (ids.size() > 1 || ids.stream().anyMatch(aimedAt::contains)) {
      throw new BadInputException("The judge must be one verifier that the search does not use");
    }
    return new RiskJudge(
        kit, ids.stream().findFirst().map(id -> OperatorLookup.verifier(id, kit)), Author.UNKNOWN);
  }

  @Override
  public RiskJudge fit(Author author) {
    return new RiskJudge(kit, verifier, author);
  }

  @Override
  public Proposal propose(Document document) {
    return judge(Proposal.of(List.of()), document);
  }

  /** Returns the proposal with the risk of the text as it leaves it. */
  Proposal judge(Proposal proposal, Document document) {
    Function<Document, Score> measure = risk.fittedFor(document, warning -> {});
    Score after = measure.apply(document.apply(proposal.edits()));
    Document source = document.changes().isEmpty() ? document : Document.of(document.source());
    Proposal scored =
        proposal.withScore("risk.before", measure.apply(source)).withScore("risk.after", after);
    return after.asDouble().orElse(0) > EXPOSED
        ? scored
            .withUntreated(List.of(new Span(0, document.text().length())))
            .withWarning("Masking fell short: a verifier still favours the author")
        : scored;
  }

  private Function<Document, Score> measure(Author known) {
    if (known.equals(Author.UNKNOWN)) {
      return text -> Score.abstain("There are no known texts to compare with");
    }
    if (verifier.isEmpty()) {
      return text -> Score.abstain("There is no verifier to judge it");
    }
    Detector fitted = verifier.get().fit(Corpus.of(AUTHOR, known));
    return text -> {
      Score ratio = fitted.detect(text).score(AUTHOR);
      return ratio instanceof Score.Value log10
          ? Score.of(1 / (1 + Math.pow(10, -log10.value())))
          : ratio;
    };
  }

  @Override
  public Optional<String> hazard() {
    return verifier.map(unused -> "masking fell short");
  }
}
