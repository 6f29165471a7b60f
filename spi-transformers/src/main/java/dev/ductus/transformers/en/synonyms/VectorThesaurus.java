package dev.ductus.transformers.en.synonyms;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Comparators;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.vectors.WordVectors;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The nearest words by cosine, among WordNet's common lemmas of the same class. */
final class VectorThesaurus implements Thesaurus {
  private static final int NEIGHBOURS = 10;
  private static final int RAREST = 10;
  private static final Comparator<Neighbour> NEAREST =
      Comparator.comparingDouble(Neighbour::similarity).reversed().thenComparing(Neighbour::lemma);

  private final WordVectors vectors;
  private final WordNet wordNet;
  private final Map<PartOfSpeech, Map<String, float[]>> lemmas = new EnumMap<>(PartOfSpeech.class);
  private final Cache<String, List<Neighbour>> found =
      CacheBuilder.newBuilder().maximumSize(20_000).build();

  private VectorThesaurus(WordVectors vectors, WordNet wordNet, Collocations collocations) {
    this.vectors = vectors;
    this.wordNet = wordNet;
    for (PartOfSpeech pos : WordNet.CLASSES) {
      Map<String, float[]> table = new TreeMap<>();
      for (String lemma : wordNet.lemmas(pos)) {
        if (collocations.count(lemma) >= RAREST
            && !StopWords.contains(lemma)
            && !wordNet.isOffensive(lemma)
            && WordNet.CLASSES.stream()
                .allMatch(other -> wordNet.uses(lemma, other) <= 3 * wordNet.uses(lemma, pos))) {
          vectors.of(lemma).ifPresent(vector -> table.put(lemma, vector));
        }
      }
      lemmas.put(pos, table);
    }
  }

  static Thesaurus of(Context context, Optional<Path> file) {
    WordVectors vectors = WordVectors.load(context, file);
    return context.shared(
        VectorThesaurus.class,
        file.map(path -> path.toAbsolutePath().toString()).orElse(""),
        () -> new VectorThesaurus(vectors, WordNet.of(context), Collocations.of(context)));
  }

  @Override
  public List<Neighbour> neighbours(String lemma, PartOfSpeech pos) {
    return found
        .asMap()
        .computeIfAbsent(
            pos + lemma,
            key -> vectors.of(lemma).map(vector -> search(lemma, pos, vector)).orElse(List.of()));
  }

  private List<Neighbour> search(String lemma, PartOfSpeech pos, float[] vector) {
    return lemmas.getOrDefault(pos, Map.of()).entrySet().stream()
        .map(entry -> new Neighbour(entry.getKey(), VectorMath.dot(vector, entry.getValue())))
        .collect(Comparators.least(NEIGHBOURS, NEAREST))
        .stream()
        .filter(near -> !sharesStem(lemma, near.lemma()))
        .filter(near -> !wordNet.senses(near.lemma(), pos).isEmpty())
        .filter(near -> !wordNet.areOpposed(lemma, near.lemma()))
        .toList();
  }

  /** "Actor" and "actress", or "fair" and "unfair", are neighbours by their spelling alone. */
  private static boolean sharesStem(String first, String second) {
    return first.contains(second) || second.contains(first) || first.regionMatches(0, second, 0, 4);
  }
}
