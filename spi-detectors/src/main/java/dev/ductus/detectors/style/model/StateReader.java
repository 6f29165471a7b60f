package dev.ductus.detectors.style.model;

import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.Operators;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Ops;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads windows with the lowest layers of a base: the mean state at up to three depths, and the
 * opening token's state at the last.
 */
public final class StateReader {
  private final Model model;
  private final Network network;
  private final int layers;

  private StateReader(Model model, int layers, Precision precision) {
    this.model = model;
    this.layers = layers;
    this.network =
        model.network(ops -> describe(ops, model.architecture(), layers), Adapter.NONE, precision);
  }

  /**
   * Returns the toolkit's one reader for these settings.
   *
   * @throws BadInputException if the base has fewer layers
   */
  public static StateReader load(Operators kit, String name, int layers, Precision precision) {
    Model model = Model.load(kit, name);
    if (layers < 0 || layers > model.architecture().layers()) {
      throw new BadInputException(
          "%s: has %d layers, so %d cannot be read"
              .formatted(name, model.architecture().layers(), layers));
    }
    return kit.shared(
        StateReader.class,
        model.name() + " " + layers + " " + precision,
        () -> new StateReader(model, layers, precision));
  }

  private static Value describe(Ops ops, Architecture base, int layers) {
    List<Value> parts = new ArrayList<>();
    IntStream.of((layers + 3) / 4, (layers + 1) / 2, layers)
        .distinct()
        .forEach(depth -> parts.add(ops.pool(base.state(ops, depth), Pooling.MEAN)));
    // Each sequence picks one position, so this has the same rows as the means.
    parts.add(ops.pick(base.state(ops, layers)));
    return ops.concat(parts);
  }

  /** Returns what it reads with. */
  public FrozenBase base() {
    return new FrozenBase(model.name(), model.sha256(), layers);
  }

  /** Returns each window's states. No window may be blank. */
  public List<float[]> read(List<String> windows) {
    // A window in another script can have more tokens than the base allows.
    List<List<Sequence>> pieces = windows.stream().map(this::pieces).toList();
    Iterator<float[]> rows = network.run(pieces.stream().flatMap(List::stream).toList()).iterator();
    List<float[]> states = new ArrayList<>();
    for (List<Sequence> window : pieces) {
      List<Embedding> parts = new ArrayList<>();
      window.forEach(piece -> parts.add(Embedding.of(rows.next(), piece.length())));
      states.add(Embedding.pool(parts).vector());
    }
    return states;
  }

  private List<Sequence> pieces(String window) {
    return model.tokenizer().windows(model.tokenizer().encode(window), model.maxLength()).stream()
        .map(sequence -> sequence.picking(Math.min(sequence.textStart(), sequence.length() - 1)))
        .toList();
  }
}
