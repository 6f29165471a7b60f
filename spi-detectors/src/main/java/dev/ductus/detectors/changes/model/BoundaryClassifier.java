package dev.ductus.detectors.changes.model;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.graph.Activation;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.spi.Cancellation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A transformer that reads two neighbouring units together. It is thread-safe. */
public record BoundaryClassifier(Tokenizer tokenizer, Network network, int window) {
  private static final String LAYERS = "changes.layers";
  private static final String WINDOW = "changes.window";
  private static final int HIDDEN = 128;

  /** Loads a member, which is a shipped one's name or a folder. */
  public static BoundaryClassifier load(Operators kit, String member) {
    Adapter adapter = adapter(kit, member);
    int window = number(adapter, WINDOW, member);
    int layers = number(adapter, LAYERS, member);
    Model base = Model.load(kit, adapter.base());
    Blueprint blueprint = blueprint(base.architecture(), layers, 0);
    Network network =
        kit.shared(
            Network.class,
            "changes " + member,
            () -> base.network(blueprint, adapter, Precision.INT8));
    return new BoundaryClassifier(base.tokenizer(), network, window);
  }

  /** Reads the weights of a member, which is a shipped one's name or a folder. */
  public static Adapter adapter(Operators kit, String member) {
    if (BundledMembers.SHIPPED.contains(member)) {
      String path = "weights/changes/" + member + ".safetensors";
      return WeightsFile.shipped(member, path, BoundaryClassifier.class).adapter(kit);
    }
    Path file = Path.of(member, Adapter.FILE);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          "%s: is not a folder from 'ductus train changes --base', nor one of the members %s"
              .formatted(member, String.join(", ", BundledMembers.SHIPPED)));
    }
    return WeightsFile.at(member, file).adapter(kit);
  }

  private static int number(Adapter adapter, String key, String name) {
    return adapter
        .property(key)
        .filter(value -> value.matches("\\d{1,6}"))
        .map(Integer::parseInt)
        .orElseThrow(() -> new BadInputException(name + ": is not a style-change member"));
  }

  /** Returns the network: a perceptron with one hidden layer over the pooled state of a layer. */
  public static Blueprint blueprint(Architecture architecture, int layers, double dropout) {
    return ops -> {
      Value state = architecture.state(ops, layers);
      Value pooled =
          ops.concat(List.of(ops.pool(state, Pooling.FIRST), ops.pool(state, Pooling.MEAN)));
      Value hidden = ops.linear(ops.dropout(pooled, dropout), "changes.hidden", HIDDEN);
      return ops.linear(ops.activate(hidden, Activation.GELU), "changes.out", 2);
    };
  }

  /** Records in a trained adapter what running it takes. */
  public static Adapter describe(Adapter adapter, int layers, int window) {
    return adapter.with(LAYERS, String.valueOf(layers)).with(WINDOW, String.valueOf(window));
  }

  /** Returns the tokens nearest the boundary. A short side leaves its room to the other. */
  public static Sequence pair(Tokenizer tokenizer, Tokens before, Tokens after, int window) {
    int room = window - tokenizer.pairMarkers();
    int left = Math.min(before.size(), Math.max(room / 2, room - after.size()));
    return tokenizer.pair(before.tail(left), after.head(room - left));
  }

  /** Returns the log odds of a change at each boundary of each document, at even prior odds. */
  public List<float[]> logOdds(List<List<String>> documents) {
    List<Sequence> pairs = new ArrayList<>();
    for (List<String> units : documents) {
      Tokens before = null;
      for (String unit : units) {
        Cancellation.check();
        Tokens after = tokenizer.encode(unit);
        if (before != null) {
          pairs.add(pair(tokenizer, before, after, window));
        }
        before = after;
      }
    }
    var logits = network.run(pairs).iterator();
    List<float[]> odds = new ArrayList<>();
    for (List<String> units : documents) {
      float[] boundaries = new float[Math.max(0, units.size() - 1)];
      for (int i = 0; i < boundaries.length; i++) {
        float[] both = logits.next();
        boundaries[i] = both[1] - both[0];
      }
      odds.add(boundaries);
    }
    return odds;
  }
}
