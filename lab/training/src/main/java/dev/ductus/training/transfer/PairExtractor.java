package dev.ductus.training.transfer;

import dev.ductus.models.Model;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.training.Torch;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sentence-pair extraction. A pair is accepted if its sentences are each other's best match by both
 * of the paper's representations: w(s), the sum of the word embeddings, and e(s), that of the
 * encoder's outputs. The embeddings never change, so w(s) searches the whole corpora once. Each
 * round then encodes only the next candidates and their rivals, with the model as it stands.
 */
final class PairExtractor {
  /** The neighbours of each candidate that are encoded with it, itself included. */
  private static final int RIVALS = 2;

  /** Two sentences of like content, with their margin by e(s). */
  record Pair(String from, String into, double margin) {
    @Override
    public String toString() {
      return "Pair[" + margin + "]";
    }
  }

  private final List<String> from;
  private final List<String> into;
  private final Tokenizer tokenizer;
  private final float[] embeddings;
  private final int width;
  private final NearestNeighbours neighbours;
  private @Nullable MarginMatcher byWords;
  private int[] candidates = {};

  PairExtractor(UnpairedCorpora corpora, Model base, Torch device) {
    Weight table = base.weights().get("shared.weight");
    this.from = corpora.training(StyleSide.FROM);
    this.into = corpora.training(StyleSide.INTO);
    this.tokenizer = base.tokenizer();
    this.embeddings = table.floats();
    this.width = table.columns();
    this.neighbours = new NearestNeighbours(device);
  }

  /** Returns the pairs that a round's share of the candidates yields. The shares go in a cycle. */
  List<Pair> mine(int round, int count, ModelSnapshot model) {
    MarginMatcher words = byWords();
    int[] lefts =
        IntStream.range(0, Math.min(count, candidates.length))
            .map(i -> candidates[(int) (((long) round * count + i) % candidates.length)])
            .toArray();
    int[] rights = IntStream.of(lefts).map(words::partner).toArray();
    List<String> leftPool =
        pool(from, lefts, IntStream.of(rights).flatMap(r -> words.nearRight(r).limit(RIVALS)));
    List<String> rightPool =
        pool(into, rights, IntStream.of(lefts).flatMap(l -> words.nearLeft(l).limit(RIVALS)));
    MarginMatcher states =
        new MarginMatcher(model.encode(leftPool), model.encode(rightPool), neighbours);
    return IntStream.range(0, lefts.length)
        .filter(i -> states.partner(i) == i)
        .mapToObj(i -> new Pair(leftPool.get(i), rightPool.get(i), states.margin(i)))
        .toList();
  }

  private MarginMatcher byWords() {
    if (byWords == null) {
      MarginMatcher words = new MarginMatcher(embed(from), embed(into), neighbours);
      candidates = IntStream.range(0, from.size()).filter(i -> words.partner(i) >= 0).toArray();
      byWords = words;
    }
    return byWords;
  }

  private static List<String> pool(List<String> corpus, int[] chosen, IntStream rivals) {
    return IntStream.concat(IntStream.of(chosen), rivals).distinct().mapToObj(corpus::get).toList();
  }

  /** Returns the examples whose two sentences would be extracted from among these examples. */
  List<TransferExample> filter(List<TransferExample> examples, ModelSnapshot model) {
    List<String> sources = examples.stream().map(TransferExample::source).toList();
    List<String> targets = examples.stream().map(TransferExample::target).toList();
    MarginMatcher words = new MarginMatcher(embed(sources), embed(targets), neighbours);
    MarginMatcher states =
        new MarginMatcher(model.encode(sources), model.encode(targets), neighbours);
    List<TransferExample> kept = new ArrayList<>();
    for (int i = 0; i < examples.size(); i++) {
      if (words.partner(i) == i && states.partner(i) == i) {
        kept.add(examples.get(i));
      }
    }
    return kept;
  }

  private float[][] embed(List<String> sentences) {
    float[][] vectors = new float[sentences.size()][width];
    for (int i = 0; i < vectors.length; i++) {
      for (int piece : tokenizer.encode(sentences.get(i)).ids()) {
        for (int k = 0; k < width; k++) {
          vectors[i][k] += embeddings[piece * width + k];
        }
      }
    }
    return CorpusCentring.centre(vectors);
  }
}
