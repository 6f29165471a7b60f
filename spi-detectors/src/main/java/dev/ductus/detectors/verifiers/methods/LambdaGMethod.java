package dev.ductus.detectors.verifiers.methods;

import com.google.common.primitives.Ints;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureCounts;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * LambdaG (Nini and others, 2024): how much likelier the topic-masked text is under the known
 * writer's grammar than under grammars learnt from as much of other people's writing.
 */
public final class LambdaGMethod implements VerificationMethod {
  private static final int GRAMMARS = 30;
  private static final int FEWEST_GRAMMARS = 15;
  private static final int MOST_TOKENS = 20_000;

  /** Sizes are rounded down to a power of this, so that candidates can share grammars. */
  private static final double STEP = Math.pow(2, 0.25);

  private record Drawn(KneserNeyTrigramModel grammar, BitSet pieces) {}

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    Population population = reference.population();
    int[] others = reference.others();
    long available = IntStream.of(others).mapToLong(i -> population.pieces.get(i).tokens).sum();
    long most = Math.max(1, Math.min(Math.min(known.pooled().tokens, MOST_TOKENS), available / 2));
    int size = (int) Math.pow(STEP, Math.floor(Math.log((double) most) / Math.log(STEP)));
    KneserNeyTrigramModel own =
        new KneserNeyTrigramModel(
            KneserNeyTrigramModel.trigrams(known.pooled().thin(size, reference.seed())));
    int[] all = IntStream.range(0, population.pieces.size()).toArray();
    List<Drawn> shared =
        population.memo.get(
            List.of(LambdaGMethod.class, size),
            () -> draw(population, all, size, reference.seed()));
    List<Drawn> usable =
        shared.stream().filter(drawn -> !drawn.pieces().intersects(reference.excluded())).toList();
    List<Drawn> references =
        usable.size() >= FEWEST_GRAMMARS
            ? usable
            : draw(population, others, size, reference.seed());
    return questioned -> {
      FeatureCounts trigrams =
          questioned.memo.get(
              KneserNeyTrigramModel.class, () -> KneserNeyTrigramModel.trigrams(questioned));
      double usual =
          references.stream()
              .map(Drawn::grammar)
              .mapToDouble(g -> questioned.memo.get(g, () -> g.logLikelihood(trigrams)))
              .average()
              .orElseThrow();
      double lambda = own.logLikelihood(trigrams) - usual;
      // A text's habits repeat, so its tokens are not independent evidence.
      return new RawScore(reference.referenceKind(), lambda / Math.max(1, questioned.tokens));
    };
  }

  private static List<Drawn> draw(Population population, int[] indices, int size, long seed) {
    Random random = new Random(seed);
    int[] order = indices.clone();
    List<Drawn> grammars = new ArrayList<>();
    while (grammars.size() < GRAMMARS) {
      Cancellation.check();
      Collections.shuffle(Ints.asList(order), random);
      BitSet used = new BitSet();
      FeatureCounts trigrams = FeatureCounts.EMPTY;
      for (int i = 0, wanted = size; i < order.length && wanted > 0; i++) {
        WritingSample piece = population.pieces.get(order[i]);
        FeatureCounts more = KneserNeyTrigramModel.trigrams(piece);
        if (piece.tokens > wanted) {
          more = more.thin((double) wanted / piece.tokens, new SplittableRandom(random.nextLong()));
        }
        trigrams = trigrams.plus(more);
        wanted -= piece.tokens;
        used.set(order[i]);
      }
      grammars.add(new Drawn(new KneserNeyTrigramModel(trigrams), used));
    }
    return grammars;
  }

  @Override
  public List<Part> features() {
    return List.of(new Part(FeatureFamily.GRAMMAR, FeatureFamily.GRAMMAR.vocabulary, 1));
  }
}
