package dev.ductus.detectors.verifiers;

import dev.ductus.Corpus;
import dev.ductus.Document;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The candidates of a case, each learnt against the best backdrop that is to be had. */
final class Lineup {
  /** Fewer other authors say too little about how people differ. */
  static final int FEWEST_OTHERS = 8;

  private static final int FEWEST_RIVAL_PIECES = 3;
  private static final int FEWEST_OWN_PIECES = 4;

  /** A reference of this many pieces has means that serve for outsiders too. */
  private static final int AMPLE_PIECES = 200;

  /** The candidates with enough text, and their names. */
  final List<Writer> writers = new ArrayList<>();

  final List<String> names = new ArrayList<>();

  /** Why each of the others cannot be judged. */
  final Map<String, String> unusable = new LinkedHashMap<>();

  final Optional<Population> reference;
  private final Setup setup;
  private final Population population;
  private final Memo memo = new Memo();

  /** A candidate as the method has learnt them. */
  record Learnt(Method.Model model, Backdrop backdrop, int words) {}

  Lineup(Setup setup, Corpus corpus, Optional<Population> reference) {
    this.setup = setup;
    this.reference = reference.filter(unused -> setup.method.usesReference());
    corpus
        .authors()
        .forEach(
            (name, author) -> {
              Writer writer = new Writer(author);
              objection(writer)
                  .ifPresentOrElse(
                      reason -> unusable.put(name, reason),
                      () -> {
                        names.add(name);
                        writers.add(writer);
                      });
            });
    population = Population.lineup(writers, setup::builtInReference);
  }

  private Optional<String> objection(Writer writer) {
    int words = setup.method.words(writer);
    if (words == 0 && writer.hasProfile()) {
      return Optional.of(
          "The profile lacks %s, which '%s' needs"
              .formatted(setup.method.profileNeeds(), setup.id));
    }
    if (words < setup.minWords) {
      return Optional.of(
          "Too little text: the known texts have %d words, and %d are needed"
              .formatted(words, setup.minWords));
    }
    return foreignWords(writer) * 2 > words
        ? Optional.of("The known texts are not in English")
        : Optional.empty();
  }

  int foreignWords(Writer writer) {
    return writer.memo.get(
        "foreign",
        () ->
            writer.texts().stream()
                .filter(text -> Tokens.of(text).words >= setup.minWords / 2)
                .filter(text -> !setup.mayBeEnglish(text))
                .mapToInt(text -> Tokens.of(text).words)
                .sum());
  }

  /** Returns the reference's pieces by whoever has this text there. */
  BitSet writersOf(Document questioned) {
    return reference.map(r -> r.writersOf(List.of(questioned))).orElseGet(BitSet::new);
  }

  /** Returns a candidate, learnt without the reference's {@code barred} pieces or their own. */
  Learnt learnt(int candidate, BitSet barred) {
    return barred.isEmpty()
        ? memo.get(candidate, () -> learn(candidate, barred))
        : learn(candidate, barred);
  }

  private Learnt learn(int candidate, BitSet barred) {
    Writer writer = writers.get(candidate);
    Backdrop backdrop = backdrop(candidate, barred);
    return new Learnt(setup.method.model(writer, backdrop), backdrop, setup.method.words(writer));
  }

  private Backdrop backdrop(int candidate, BitSet barred) {
    List<Sample> own = population.piecesOf(candidate);
    List<Sample> rivals = new ArrayList<>();
    if (reference.isPresent()) {
      Population users = reference.get();
      BitSet excluded = users.writersOf(writers.get(candidate).texts());
      excluded.or(barred);
      Backdrop backdrop =
          new Backdrop(users, excluded, Condition.REFERENCE, own, List.of(), setup.seed);
      if (users.authorsOutside(excluded) >= FEWEST_OTHERS) {
        return excluded.isEmpty() && users.pieces.size() < AMPLE_PIECES
            ? joined(users, candidate)
            : backdrop;
      }
      IntStream.of(backdrop.others()).mapToObj(users.pieces::get).forEach(rivals::add);
    }
    BitSet self = population.indicesOf(candidate);
    Backdrop others = new Backdrop(population, self, Condition.LINEUP, own, List.of(), setup.seed);
    if (isLarge()) {
      return others;
    }
    IntStream.of(others.others()).mapToObj(population.pieces::get).forEach(rivals::add);
    return new Backdrop(
        setup.builtInReference(),
        new BitSet(),
        Condition.BUILT_IN,
        own,
        rivals.size() >= FEWEST_RIVAL_PIECES ? rivals : List.of(),
        setup.seed);
  }

  /**
   * The means of a small population are off by chance, and any two outsiders differ from them in
   * the same way, and so look alike. Making the candidates members removes that.
   */
  private Backdrop joined(Population users, int candidate) {
    Population all =
        memo.get(
            Condition.JOINED,
            () ->
                users.with(
                    inFewPieces(
                        Math.max(FEWEST_OWN_PIECES, users.pieces.size() / users.authors()))));
    int author = users.authors() + candidate;
    return new Backdrop(
        all, all.indicesOf(author), Condition.JOINED, all.piecesOf(author), List.of(), setup.seed);
  }

  private List<List<Sample>> inFewPieces(int most) {
    return IntStream.range(0, writers.size())
        .mapToObj(i -> writers.get(i).pieces(Math.min(most, population.piecesOf(i).size())))
        .toList();
  }

  boolean isLarge() {
    return writers.size() > FEWEST_OTHERS;
  }

  Optional<Method.Ranker> ranker() {
    return memo.get(
        Method.Ranker.class,
        () -> writers.size() < 2 ? Optional.empty() : setup.method.ranker(writers, population));
  }

  /** Returns about how many of the text's words each candidate's texts repeat. */
  int[] wordsSharedWith(Document text) {
    return memo.get(
            Shingles.class, () -> new Shingles(writers.stream().map(Writer::texts).toList()))
        .wordsSharedWith(text);
  }
}
