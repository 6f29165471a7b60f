package dev.ductus.metrics.en.meaning;

import com.google.common.primitives.Doubles;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.learning.VectorMath;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An NLI model, tuned to tag each piece of a claim that its premise does not bear out. It reads a
 * pair both ways, and so finds what a rewrite lost as well as what it added. It is public for its
 * trainer.
 */
public final class DriftTagger {
  /** The model that the shipped adapter builds on. */
  public static final String BASE = "cross-encoder/nli-deberta-v3-base";

  private static final String LAYERS = "fidelity.layers";
  private static final String SLOPE = "fidelity.slope";
  private static final String BIAS = "fidelity.bias";

  /** A text and its rewrite, in the model's pieces. */
  public record Pair(Tokens source, Tokens rewrite) {
    /** Cuts two texts into pieces. */
    public static Pair of(Tokenizer tokenizer, String source, String rewrite) {
      return new Pair(tokenizer.encode(source), tokenizer.encode(rewrite));
    }

    /** Returns the source as a claim, and then the rewrite, each with its own pieces picked. */
    public List<Sequence> bothWays(Tokenizer tokenizer) {
      return List.of(claim(tokenizer, rewrite, source), claim(tokenizer, source, rewrite));
    }

    private static Sequence claim(Tokenizer tokenizer, Tokens premise, Tokens claim) {
      Sequence pair = tokenizer.pair(premise, claim);
      int end = pair.length() - 1;
      return pair.picking(IntStream.range(end - claim.size(), end).toArray());
    }

    /** Returns whether a model can read it, and each side has a piece. */
    public boolean fits(Model model) {
      return source.size() > 0
          && rewrite.size() > 0
          && source.size() + rewrite.size() + model.tokenizer().pairMarkers() <= model.maxLength();
    }
  }

  /** The log odds that each piece of a pair has drifted. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Tags(double[] source, double[] rewrite) {
    /** Returns their soft maximum, since one drifting word is enough. */
    public double doubt() {
      return Math.log(
          Stream.of(source, rewrite).flatMapToDouble(Arrays::stream).map(Math::exp).sum());
    }
  }

  private final Model model;
  private final Network network;
  private final double slope;
  private final double bias;

  /** Loads the tagger that an adapter holds. */
  public DriftTagger(Model model, Adapter adapter, Precision precision) {
    this.model = model;
    this.slope = property(adapter, SLOPE);
    this.bias = property(adapter, BIAS);
    int layers = (int) property(adapter, LAYERS);
    this.network = model.network(blueprint(model.architecture(), layers), adapter, precision);
  }

  static DriftTagger of(Operators kit, Adapter adapter, Precision precision) {
    Model model = Model.load(kit, adapter.base());
    return kit.shared(
        DriftTagger.class,
        adapter.sha256() + precision,
        () -> new DriftTagger(model, adapter, precision));
  }

  private static double property(Adapter adapter, String key) {
    return adapter
        .property(key)
        .map(Doubles::tryParse)
        .orElseThrow(() -> new BadInputException("The adapter is not from 'train fidelity'"));
  }

  /** Returns the network, which gives a logit for each picked piece. */
  public static Blueprint blueprint(Architecture base, int layers) {
    return ops -> ops.linear(ops.dropout(ops.pick(base.state(ops, layers)), 0.1), "drift", 1);
  }

  /** Returns an adapter with its depth, and the line from doubt to the log odds of fidelity. */
  public static Adapter describe(Adapter adapter, int layers, double slope, double bias) {
    return adapter
        .with(LAYERS, String.valueOf(layers))
        .with(SLOPE, String.valueOf(slope))
        .with(BIAS, String.valueOf(bias));
  }

  Model model() {
    return model;
  }

  /** Tags pairs that {@link Pair#fits}. */
  public List<Tags> tag(List<Pair> pairs) {
    List<double[]> logits =
        network
            .rows(pairs.stream().flatMap(p -> p.bothWays(model.tokenizer()).stream()).toList())
            .stream()
            .map(rows -> Stream.of(rows).mapToDouble(row -> row[0]).toArray())
            .toList();
    return IntStream.range(0, pairs.size())
        .mapToObj(i -> new Tags(logits.get(2 * i), logits.get(2 * i + 1)))
        .toList();
  }

  /** Returns the probability that a pair with these tags says the same. */
  public double fidelity(Tags tags) {
    return VectorMath.sigmoid(slope * tags.doubt() + bias);
  }
}
