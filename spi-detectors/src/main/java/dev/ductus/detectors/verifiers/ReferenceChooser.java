package dev.ductus.detectors.verifiers;

import dev.ductus.detectors.verifiers.calibration.ShippedWriters;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.language.LanguageIdentifier;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses for each candidate of a lineup the best reference that is to be had. */
final class ReferenceChooser {
  /** Fewer other authors say too little about how people differ. */
  static final int FEWEST_OTHERS = 8;

  static final String REMEDY =
      "Give a reference (--reference) of texts of the same kind by %d other writers or more"
          .formatted(FEWEST_OTHERS);

  private static final int FEWEST_RIVAL_PIECES = 3;
  private static final int FEWEST_OWN_PIECES = 4;

  /** A reference of this many pieces has means that serve for outsiders too. */
  private static final int AMPLE_PIECES = 200;

  /**
   * A reference.
   *
   * @param description who is in it, in words
   * @param nearest those writers, if they are the nearest shipped ones
   * @param refusal why it cannot serve, if it cannot
   */
  record Choice(
      CandidateReference reference,
      String description,
      Optional<ShippedWriters.Nearest> nearest,
      Optional<String> refusal) {
    Choice(CandidateReference reference, String description) {
      this(reference, description, Optional.empty(), Optional.empty());
    }
  }

  /** The candidates. */
  final Population lineup;

  private final VerifierConfig config;
  private final Tokenization tokenization;
  private final List<AuthorSamples> writers;
  private final Optional<Population> users;
  private final MemoTable memo = new MemoTable();

  ReferenceChooser(
      VerifierConfig config,
      Tokenization tokenization,
      List<AuthorSamples> writers,
      Optional<Population> users) {
    this.config = config;
    this.tokenization = tokenization;
    this.writers = writers;
    this.users = users;
    lineup =
        Population.lineup(
            writers,
            tokenization.isEnglish()
                ? Optional.of(() -> config.english(tokenization))
                : Optional.empty());
  }

  boolean isLarge() {
    return writers.size() > FEWEST_OTHERS;
  }

  /** Returns a candidate's reference, without the user's {@code barred} pieces or their own. */
  Choice choose(int candidate, BitSet barred) {
    if (!config.method.usesReference()) {
      return new Choice(
          within(lineup, candidate, ReferenceKind.ALONE),
          "the writers on whom the method was calibrated");
    }
    List<List<WritingSample>> given = List.of();
    if (users.isPresent()) {
      Population population = users.get();
      BitSet excluded = population.writersOf(writers.get(candidate).tokenized());
      excluded.or(barred);
      given =
          IntStream.range(0, population.authors())
              .filter(author -> !excluded.get(population.start(author)))
              .mapToObj(population::piecesOf)
              .toList();
      if (given.size() >= FEWEST_OTHERS) {
        String description = given.size() + " writers of the given reference";
        return excluded.isEmpty() && population.pieces.size() < AMPLE_PIECES
            ? new Choice(
                within(joined(population), population.authors() + candidate, ReferenceKind.JOINED),
                description + (writers.size() > 1 ? " and the other candidates" : ""))
            : new Choice(
                outside(
                    population,
                    excluded,
                    (barred.isEmpty() && config.method.isThorough())
                        ? ReferenceKind.OUTSIDE
                        : ReferenceKind.REFERENCE,
                    candidate,
                    List.of()),
                description);
      }
    }
    if (isLarge()) {
      return new Choice(
          within(lineup, candidate, ReferenceKind.LINEUP),
          "the " + (writers.size() - 1) + " other candidates");
    }
    CandidateReference few =
        within(given.isEmpty() ? lineup : lineup.with(given), candidate, ReferenceKind.FEW);
    List<WritingSample> rivals = few.someoneElse();
    if (rivals.size() < FEWEST_RIVAL_PIECES) {
      return shipped(candidate, few);
    }
    return new Choice(
        tokenization.isEnglish() && config.method.isThorough()
            ? outside(
                config.english(tokenization), new BitSet(), ReferenceKind.RIVALS, candidate, rivals)
            : few,
        rivals.size() + " texts by the other writers given");
  }

  private Choice shipped(int candidate, CandidateReference few) {
    if (config.fallsBackOnPosts(tokenization)) {
      Population posts = config.english(tokenization);
      return new Choice(
          outside(posts, new BitSet(), ReferenceKind.BUILT_IN, candidate, List.of()),
          "the built-in reference, " + posts.authors() + " writers on Usenet and Reddit");
    }
    Optional<ShippedWriters> shipped = config.shippedWriters(tokenization);
    if (shipped.isEmpty()) {
      String language = LanguageIdentifier.name(tokenization.language());
      return new Choice(
          few,
          "nobody",
          Optional.empty(),
          Optional.of("Ductus ships no writers of " + language + " to compare with. " + REMEDY));
    }
    ShippedWriters.Nearest nearest = shipped.get().nearestTo(writers.get(candidate).pooled());
    return new Choice(
        outside(
            shipped.get().population,
            nearest.excluded(),
            ReferenceKind.NEAREST,
            candidate,
            List.of()),
        nearest.genres().entrySet().stream()
            .map(genre -> genre.getCount() + " of " + genre.getElement())
            .collect(Collectors.joining(", ", "the nearest shipped writers (", ")")),
        Optional.of(nearest),
        Optional.empty());
  }

  /** Sets a member of a population against the rest. */
  private CandidateReference within(Population population, int author, ReferenceKind kind) {
    return new CandidateReference(
        population,
        population.indicesOf(author),
        kind,
        population.piecesOf(author),
        List.of(),
        config.seed);
  }

  /** Sets a candidate against a population of which they are no member. */
  private CandidateReference outside(
      Population population,
      BitSet excluded,
      ReferenceKind kind,
      int candidate,
      List<WritingSample> rivals) {
    return new CandidateReference(
        population, excluded, kind, lineup.piecesOf(candidate), rivals, config.seed);
  }

  /**
   * The means of a small population are off by chance, and any two outsiders differ from them in
   * the same way, and so look alike. Making the candidates members removes that.
   */
  private Population joined(Population population) {
    int most = Math.max(FEWEST_OWN_PIECES, population.pieces.size() / population.authors());
    return memo.get(
        ReferenceKind.JOINED,
        () ->
            population.with(
                IntStream.range(0, writers.size())
                    .mapToObj(i -> writers.get(i).pieces(Math.min(most, lineup.piecesOf(i).size())))
                    .toList()));
  }
}
