package dev.ductus.detectors.verifiers;

import com.google.common.primitives.Ints;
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
final class LambdaG implements Method {
  private static final int GRAMMARS = 30;
  private static final int FEWEST_GRAMMARS = 15;
  private static final int MOST_TOKENS = 20_000;

  /** Sizes are rounded down to a power of this, so that candidates can share grammars. */
  private static final double STEP = Math.pow(2, 0.25);

  private record Drawn(Grammar grammar, BitSet pieces) {}

  @Override
  public Model model(Writer known, Backdrop backdrop) {
    Population population = backdrop.population();
    int[] others = backdrop.others();
    long available = IntStream.of(others).mapToLong(i -> population.pieces.get(i).tokens).sum();
    long most = Math.max(1, Math.min(Math.min(known.pooled().tokens, MOST_TOKENS), available / 2));
    int size = (int) Math.pow(STEP, Math.floor(Math.log((double) most) / Math.log(STEP)));
    Grammar own = new Grammar(Grammar.trigrams(known.pooled().thin(size, backdrop.seed())));
    int[] all = IntStream.range(0, population.pieces.size()).toArray();
    List<Drawn> shared =
        population.memo.get(
            List.of(LambdaG.class, size), () -> draw(population, all, size, backdrop.seed()));
    List<Drawn> usable =
        shared.stream().filter(drawn -> !drawn.pieces().intersects(backdrop.excluded())).toList();
    List<Drawn> references =
        usable.size() >= FEWEST_GRAMMARS ? usable : draw(population, others, size, backdrop.seed());
    return questioned -> {
      Counts trigrams = questioned.memo.get(Grammar.class, () -> Grammar.trigrams(questioned));
      double reference =
          references.stream()
              .map(Drawn::grammar)
              .mapToDouble(g -> questioned.memo.get(g, () -> g.logLikelihood(trigrams)))
              .average()
              .orElseThrow();
      double lambda = own.logLikelihood(trigrams) - reference;
      // A text's habits repeat, so its tokens are not independent evidence.
      return new Reading(backdrop.condition(), lambda / Math.max(1, questioned.tokens));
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
      Counts trigrams = Counts.EMPTY;
      for (int i = 0, wanted = size; i < order.length && wanted > 0; i++) {
        Sample piece = population.pieces.get(order[i]);
        Counts more = Grammar.trigrams(piece);
        if (piece.tokens > wanted) {
          more = more.thin((double) wanted / piece.tokens, new SplittableRandom(random.nextLong()));
        }
        trigrams = trigrams.plus(more);
        wanted -= piece.tokens;
        used.set(order[i]);
      }
      grammars.add(new Drawn(new Grammar(trigrams), used));
    }
    return grammars;
  }

  @Override
  public List<Space.Part> features() {
    return List.of(new Space.Part(View.GRAMMAR, View.GRAMMAR.vocabulary, 1));
  }
}
