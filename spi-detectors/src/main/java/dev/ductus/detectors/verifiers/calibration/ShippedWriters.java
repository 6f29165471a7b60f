package dev.ductus.detectors.verifiers.calibration;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multisets;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.SignedBytes;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.WhitenedSpace;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.models.WeightsFile;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One language's writers in several genres, of whom the nearest stand for "someone else" when the
 * user gives no reference. The file lists each writer's genre and number of texts, and then holds
 * their {@link StoredCounts} under plain typography.
 */
public final class ShippedWriters {
  private static final Set<String> LANGUAGES = Set.of("en", "es", "fr");
  private static final int NEAREST = 30;

  /** A kind of writing. Curves allow for it, as writers differ more in some. */
  public enum Genre {
    NOVELS(0.075),
    ADDRESSES(0.35),
    POSTS(0.135);

    /**
     * The {@linkplain WhitenedSpace#closeness closeness} to its English texts that most others of
     * the kind have, and that recent fiction, news and essays seldom reach.
     */
    private final double leastCloseness;

    Genre(double leastCloseness) {
      this.leastCloseness = leastCloseness;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A writer who is to be shipped. */
  public record Writer(Genre genre, List<Document> texts) {}

  /**
   * The writers who are nearest to some writing.
   *
   * @param among all the writers
   * @param excluded the pieces of all the others
   * @param genres how many of the writers each genre has, most first
   */
  public record Nearest(ShippedWriters among, BitSet excluded, ImmutableMultiset<Genre> genres) {}

  public final Population population;
  private final List<Genre> genres;

  ShippedWriters(String place, ByteBuffer in) {
    byte[] genreOf = new byte[in.getInt()];
    byte[] texts = new byte[genreOf.length];
    Iterator<WritingSample> samples =
        StoredCounts.read(place, in.get(genreOf).get(texts)).iterator();
    genres = Bytes.asList(genreOf).stream().map(genre -> Genre.values()[genre]).toList();
    population =
        new Population(
            Bytes.asList(texts).stream()
                .map(n -> Stream.generate(samples::next).limit(n).toList())
                .toList(),
            Optional.empty());
  }

  /** Returns the toolkit's one copy of a language's writers, if any are shipped. */
  public static Optional<ShippedWriters> load(Operators kit, Locale language) {
    if (!LANGUAGES.contains(language.getLanguage())) {
      return Optional.empty();
    }
    String name = fileName(language);
    return Optional.of(
        WeightsFile.shipped(
                "authorship/" + name,
                "detectors/verifiers/calibration/" + name,
                ShippedWriters.class)
            .load(
                kit,
                ShippedWriters.class,
                (place, in) -> ShippedSpace.restored(new ShippedWriters(place, in), language)));
  }

  /** Returns the name of a language's file. */
  public static String fileName(Locale language) {
    return "writers-" + language.getLanguage() + ".bin";
  }

  /** Returns the file that stands for these writers. */
  @SuppressWarnings("EnumOrdinal") // The files are made again whenever a genre is added.
  public static byte[] encode(Locale language, List<Writer> writers) {
    Tokenization plain = new Tokenization(language, false);
    ByteBuffer header =
        ByteBuffer.allocate(Integer.BYTES + 2 * writers.size()).putInt(writers.size());
    writers.forEach(writer -> header.put((byte) writer.genre().ordinal()));
    writers.forEach(writer -> header.put(SignedBytes.checkedCast(writer.texts().size())));
    List<WritingSample> samples =
        writers.stream()
            .flatMap(writer -> writer.texts().stream())
            .map(text -> WritingSample.of(List.of(text), plain))
            .toList();
    return Bytes.concat(header.array(), StoredCounts.encode(samples));
  }

  /**
   * Returns whether two samples are of the very kind that is shipped under this genre. It takes
   * other genres to tell, so where a language has one, all samples are.
   */
  boolean areOf(Genre genre, WritingSample first, WritingSample second) {
    BitSet pieces = new BitSet();
    IntStream.range(0, genres.size())
        .filter(writer -> genres.get(writer) == genre)
        .forEach(writer -> pieces.or(population.indicesOf(writer)));
    WhitenedSpace space = WhitenedSpace.of(population);
    return pieces.cardinality() == population.pieces.size()
        || (space.closeness(first, pieces) + space.closeness(second, pieces)) / 2
            >= genre.leastCloseness;
  }

  public Nearest nearestTo(WritingSample sample) {
    float[] cosines = WhitenedSpace.of(population).rows.dots(sample);
    ToDoubleFunction<Integer> distance =
        writer ->
            IntStream.range(population.start(writer), population.end(writer))
                .mapToDouble(piece -> -cosines[piece])
                .average()
                .orElseThrow();
    List<Integer> nearest =
        IntStream.range(0, population.authors())
            .boxed()
            .sorted(Comparator.comparingDouble(distance))
            .limit(NEAREST)
            .toList();
    BitSet excluded = new BitSet();
    excluded.set(0, cosines.length);
    nearest.forEach(writer -> excluded.andNot(population.indicesOf(writer)));
    return new Nearest(
        this,
        excluded,
        Multisets.copyHighestCountFirst(
            ImmutableMultiset.copyOf(Lists.transform(nearest, genres::get))));
  }
}
