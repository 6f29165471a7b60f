package dev.ductus.detectors.verifiers.features;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.ductus.Author;
import dev.ductus.Document;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pieces of writing by author, and what the methods have worked out from them. */
public final class Population {
  /** Kernels take time as the cube of this. Texts are joined, or authors drawn, to keep to it. */
  private static final int MOST_PIECES = 1200;

  private static final int PIECES_TO_SCALE = 12;
  private static final int WORDS_OF_A_COPY = 200;
  private static final int FEWEST_WORDS = 50;

  public final List<WritingSample> pieces;
  public final MemoTable memo = new MemoTable();
  private final int[] firstPiece;
  private final Optional<Supplier<Population>> fallback;

  public Population(List<List<WritingSample>> authors, Optional<Supplier<Population>> fallback) {
    this.pieces = authors.stream().flatMap(List::stream).toList();
    this.fallback = fallback;
    firstPiece = new int[authors.size() + 1];
    for (int i = 0; i < authors.size(); i++) {
      firstPiece[i + 1] = firstPiece[i] + authors.get(i).size();
    }
  }

  /** Returns a user's reference. A text that stands twice counts once, for its first author. */
  public static Population reference(List<Author> all, Tokenization tokenization, long seed) {
    List<Author> authors = new ArrayList<>(all);
    if (authors.size() > MOST_PIECES) {
      Collections.shuffle(authors, new Random(seed));
    }
    Set<HashCode> seen = new HashSet<>();
    List<AuthorSamples> writers =
        authors.stream()
            .map(
                author ->
                    new AuthorSamples(
                        new Author(unseen(author, seen), author.profile()), tokenization))
            .filter(writer -> writer.pooled().words >= FEWEST_WORDS)
            .limit(MOST_PIECES)
            .toList();
    return new Population(split(writers, AuthorSamples::whole), Optional.empty());
  }

  private static List<Document> unseen(Author author, Set<HashCode> seen) {
    return author.documents().stream()
        .filter(text -> seen.add(Hashing.murmur3_128().hashUnencodedChars(text.text())))
        .toList();
  }

  /**
   * Returns the candidates, in order. If they are too few to give a scale, the fallback's serves.
   */
  public static Population lineup(
      List<AuthorSamples> writers, Optional<Supplier<Population>> fallback) {
    return new Population(split(writers, AuthorSamples::pieces), fallback);
  }

  private static List<List<WritingSample>> split(
      List<AuthorSamples> writers, BiFunction<AuthorSamples, Integer, List<WritingSample>> cutter) {
    List<List<WritingSample>> all =
        writers.stream().map(w -> cutter.apply(w, Integer.MAX_VALUE)).toList();
    if (all.stream().mapToInt(List::size).sum() <= MOST_PIECES) {
      return all;
    }
    int quota =
        IntStream.rangeClosed(2, MOST_PIECES)
            .takeWhile(n -> all.stream().mapToInt(p -> Math.min(n, p.size())).sum() <= MOST_PIECES)
            .max()
            .orElse(1);
    return IntStream.range(0, all.size())
        .mapToObj(
            i -> all.get(i).size() <= quota ? all.get(i) : cutter.apply(writers.get(i), quota))
        .toList();
  }

  /** Returns this population, followed by more authors. What is worked out for it dies with it. */
  public Population with(List<List<WritingSample>> more) {
    Stream<List<WritingSample>> mine =
        IntStream.range(0, authors())
            .mapToObj(author -> piecesOf(author).stream().map(WritingSample::fresh).toList());
    return new Population(Stream.concat(mine, more.stream()).toList(), fallback);
  }

  public int authors() {
    return firstPiece.length - 1;
  }

  public int start(int author) {
    return firstPiece[author];
  }

  public int end(int author) {
    return firstPiece[author + 1];
  }

  /** Returns where each author's pieces start, and last where they all end. */
  public int[] boundaries() {
    return firstPiece.clone();
  }

  public List<WritingSample> piecesOf(int author) {
    return pieces.subList(start(author), end(author));
  }

  public BitSet indicesOf(int author) {
    BitSet indices = new BitSet();
    indices.set(start(author), end(author));
    return indices;
  }

  /** Returns the number of authors none of whose pieces are excluded. */
  public int authorsOutside(BitSet excluded) {
    return (int) IntStream.range(0, authors()).filter(a -> !excluded.get(start(a))).count();
  }

  /** Returns the pieces of every author who has a copy, or much, of one of these texts. */
  public BitSet writersOf(List<TokenizedText> texts) {
    ShingleIndex index =
        memo.get(
            ShingleIndex.class,
            () ->
                new ShingleIndex(
                    IntStream.range(0, authors())
                        .mapToObj(
                            a -> piecesOf(a).stream().flatMap(p -> p.tokenized().stream()).toList())
                        .toList()));
    BitSet found = new BitSet();
    for (TokenizedText text : texts) {
      int[] shared = index.wordsSharedWith(text);
      for (int author = 0; author < authors(); author++) {
        if (shared[author] > Math.min(WORDS_OF_A_COPY, text.words / 3)) {
          found.or(indicesOf(author));
        }
      }
    }
    return found;
  }

  /** Returns the population whose means and spreads are used: this one, if it is large enough. */
  public Population scalingBasis() {
    return pieces.size() < PIECES_TO_SCALE && fallback.isPresent() ? fallback.get().get() : this;
  }

  public FeatureScaler scaler(FeatureFamily family, int size) {
    Population basis = scalingBasis();
    return basis.memo.get(List.of(family, size), () -> basis.statistics(family).commonest(size));
  }

  FeatureStatistics statistics(FeatureFamily family) {
    return memo.get(family, () -> new FeatureStatistics(pieces, family));
  }

  public FeatureScaler scaler(FeatureFamily family) {
    return scaler(family, family.vocabulary);
  }
}
