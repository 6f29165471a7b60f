package dev.ductus.detectors.verifiers;

import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.ShingleIndex;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The candidates of a case, each learnt against the best reference that is to be had. */
final class CandidateLineup {
  /** Fewer other authors say too little about how people differ. */
  static final int FEWEST_OTHERS = 8;

  private static final int FEWEST_RIVAL_PIECES = 3;
  private static final int FEWEST_OWN_PIECES = 4;

  /** A reference of this many pieces has means that serve for outsiders too. */
  private static final int AMPLE_PIECES = 200;

  /** The candidates with enough text, and their names. */
  final List<AuthorSamples> writers = new ArrayList<>();

  final List<String> names = new ArrayList<>();

  /** Why each of the others cannot be judged. */
  final Map<String, String> unusable = new LinkedHashMap<>();

  final Optional<Population> usersReference;
  private final VerifierConfig config;
  private final Population population;
  private final MemoTable memo = new MemoTable();

  /** A candidate as the method has learnt them. */
  record Learnt(VerificationMethod.Model model, CandidateReference reference, int words) {}

  CandidateLineup(VerifierConfig config, Corpus corpus, Optional<Population> usersReference) {
    this.config = config;
    this.usersReference = usersReference.filter(unused -> config.method.usesReference());
    corpus
        .authors()
        .forEach(
            (name, author) -> {
              AuthorSamples writer = new AuthorSamples(author);
              objection(writer)
                  .ifPresentOrElse(
                      reason -> unusable.put(name, reason),
                      () -> {
                        names.add(name);
                        writers.add(writer);
                      });
            });
    population = Population.lineup(writers, config::builtInReference);
  }

  private Optional<String> objection(AuthorSamples writer) {
    int words = config.method.words(writer);
    if (words == 0 && writer.hasProfile()) {
      return Optional.of(
          "The profile lacks %s, which '%s' needs"
              .formatted(config.method.profileNeeds(), config.id));
    }
    if (words < config.minWords) {
      return Optional.of(
          "Too little text: the known texts have %d words, and %d are needed"
              .formatted(words, config.minWords));
    }
    return foreignWords(writer) * 2 > words
        ? Optional.of("The known texts are not in English")
        : Optional.empty();
  }

  int foreignWords(AuthorSamples writer) {
    return writer.memo.get(
        "foreign",
        () ->
            writer.texts().stream()
                .filter(text -> TokenizedText.of(text).words >= config.minWords / 2)
                .filter(text -> !config.mayBeEnglish(text))
                .mapToInt(text -> TokenizedText.of(text).words)
                .sum());
  }

  /** Returns the reference's pieces by whoever has this text there. */
  BitSet writersOf(Document questioned) {
    return usersReference.map(r -> r.writersOf(List.of(questioned))).orElseGet(BitSet::new);
  }

  /** Returns a candidate, learnt without the reference's {@code barred} pieces or their own. */
  Learnt learnt(int candidate, BitSet barred) {
    return barred.isEmpty()
        ? memo.get(candidate, () -> learn(candidate, barred))
        : learn(candidate, barred);
  }

  private Learnt learn(int candidate, BitSet barred) {
    AuthorSamples writer = writers.get(candidate);
    CandidateReference reference = referenceFor(candidate, barred);
    return new Learnt(
        config.method.model(writer, reference), reference, config.method.words(writer));
  }

  private CandidateReference referenceFor(int candidate, BitSet barred) {
    List<WritingSample> own = population.piecesOf(candidate);
    List<WritingSample> rivals = new ArrayList<>();
    if (usersReference.isPresent()) {
      Population users = usersReference.get();
      BitSet excluded = users.writersOf(writers.get(candidate).texts());
      excluded.or(barred);
      CandidateReference reference =
          new CandidateReference(
              users, excluded, ReferenceKind.REFERENCE, own, List.of(), config.seed);
      if (users.authorsOutside(excluded) >= FEWEST_OTHERS) {
        return excluded.isEmpty() && users.pieces.size() < AMPLE_PIECES
            ? joined(users, candidate)
            : reference;
      }
      IntStream.of(reference.others()).mapToObj(users.pieces::get).forEach(rivals::add);
    }
    BitSet self = population.indicesOf(candidate);
    CandidateReference others =
        new CandidateReference(population, self, ReferenceKind.LINEUP, own, List.of(), config.seed);
    if (isLarge()) {
      return others;
    }
    IntStream.of(others.others()).mapToObj(population.pieces::get).forEach(rivals::add);
    return new CandidateReference(
        config.builtInReference(),
        new BitSet(),
        ReferenceKind.BUILT_IN,
        own,
        rivals.size() >= FEWEST_RIVAL_PIECES ? rivals : List.of(),
        config.seed);
  }

  /**
   * The means of a small population are off by chance, and any two outsiders differ from them in
   * the same way, and so look alike. Making the candidates members removes that.
   */
  private CandidateReference joined(Population users, int candidate) {
    Population all =
        memo.get(
            ReferenceKind.JOINED,
            () ->
                users.with(
                    inFewPieces(
                        Math.max(FEWEST_OWN_PIECES, users.pieces.size() / users.authors()))));
    int author = users.authors() + candidate;
    return new CandidateReference(
        all,
        all.indicesOf(author),
        ReferenceKind.JOINED,
        all.piecesOf(author),
        List.of(),
        config.seed);
  }

  private List<List<WritingSample>> inFewPieces(int most) {
    return IntStream.range(0, writers.size())
        .mapToObj(i -> writers.get(i).pieces(Math.min(most, population.piecesOf(i).size())))
        .toList();
  }

  boolean isLarge() {
    return writers.size() > FEWEST_OTHERS;
  }

  Optional<VerificationMethod.Ranker> ranker() {
    return memo.get(
        VerificationMethod.Ranker.class,
        () -> writers.size() < 2 ? Optional.empty() : config.method.ranker(writers, population));
  }

  /** Returns about how many of the text's words each candidate's texts repeat. */
  int[] wordsSharedWith(Document text) {
    return memo.get(
            ShingleIndex.class,
            () -> new ShingleIndex(writers.stream().map(AuthorSamples::texts).toList()))
        .wordsSharedWith(text);
  }
}
