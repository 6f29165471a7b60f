package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.neural.graph.Architecture;
import dev.ductus.neural.graph.Blueprint;
import dev.ductus.neural.graph.T5;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.store.ModelStore;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tensor.Weights;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A pretrained model: its tokenizer, its architecture and its weights, which are mapped from their
 * file and shared by every network made from it. It is thread-safe.
 */
public final class Model implements AutoCloseable {
  private record Parts(Architecture architecture, SharedWeights shared) {}

  private interface Opener<T> {
    T open(NativeRuntime runtime) throws OrtException;
  }

  /** A native session, and what runs and closes it. */
  record Opened<T>(T session, Workers workers) {}

  private final ModelFiles files;
  private final Settings settings;
  private final JsonNode config;
  private final Tokenizer tokenizer;
  private final NativeRuntime runtime;
  private final @Nullable Parts parts;
  private final Set<Workers> open = ConcurrentHashMap.newKeySet();
  private boolean closed;

  private Model(String name, Settings settings, Supplier<NativeRuntime> start) {
    if (settings.classic()) {
      throw new UnavailableException("The settings allow only classic paths, and no model");
    }
    // Before any download, which is no use to a machine that cannot run it.
    this.runtime = start.get();
    this.settings = settings;
    this.files = ModelStore.of(settings).fetch(name);
    this.config = files.json("config.json");
    if (config.isMissingNode()) {
      throw new BadInputException(files + ": is not a model's folder, as it has no config.json");
    }
    if (files.weights().toString().endsWith(".onnx")) {
      this.parts = null;
    } else {
      Architecture architecture = Architecture.of(files.name(), config);
      Weights weights = Weights.read(files.weights());
      this.parts = new Parts(architecture, new SharedWeights(weights));
    }
    this.tokenizer = Tokenizer.read(files);
  }

  /**
   * Returns the toolkit's one copy of a model, and records it in the operator's provenance. The
   * toolkit closes it.
   *
   * @param kit a toolkit, or an operator's context
   * @param name a name on the hub, or a folder
   * @throws UnavailableException if its files, the native library or the device are not to be had
   * @throws BadInputException if it is malformed, or of an unknown kind
   */
  public static Model load(Operators kit, String name) {
    Settings settings = kit.settings();
    String fullName =
        kit.shared(ModelStore.class, "", () -> ModelStore.of(settings)).fullName(name);
    Supplier<NativeRuntime> runtime =
        () -> kit.shared(NativeRuntime.class, "", () -> NativeRuntime.start(settings.device()));
    Model model = kit.shared(Model.class, fullName, () -> new Model(fullName, settings, runtime));
    if (kit instanceof Context context) {
      context.recordModel(model.name(), model.sha256());
    }
    return model;
  }

  /** Loads a model as {@link #load} does, but outside any toolkit. The caller closes it. */
  public static Model open(String name, Settings settings) {
    return new Model(name, settings, () -> NativeRuntime.start(settings.device()));
  }

  /** Returns the full name on the hub, or the folder. */
  public String name() {
    return files.name();
  }

  /** Returns the SHA-256 of the file of weights. */
  public String sha256() {
    return files.sha256();
  }

  /** Returns the files. */
  public ModelFiles files() {
    return files;
  }

  /** Returns the tokenizer. */
  public Tokenizer tokenizer() {
    return tokenizer;
  }

  /** Returns whether its networks run on a GPU. */
  public boolean onCuda() {
    return runtime.cuda();
  }

  /** Returns the most tokens in a sequence, markers included. */
  public int maxLength() {
    if (parts != null) {
      return parts.architecture().maxLength();
    }
    // RoBERTa's kin reserve two positions, and so have 514.
    int positions = config.path("max_position_embeddings").asInt(512);
    return positions % 8 == 2 ? positions - 2 : positions;
  }

  /**
   * Returns the architecture.
   *
   * @throws BadInputException for an ONNX export, which can only be run whole
   */
  public Architecture architecture() {
    return parts().architecture();
  }

  /**
   * Returns the weights.
   *
   * @throws BadInputException for an ONNX export
   */
  public Weights weights() {
    return parts().shared().base();
  }

  private Parts parts() {
    if (parts == null) {
      throw new BadInputException(files + ": is an ONNX export, and this needs model.safetensors");
    }
    return parts;
  }

  boolean isExport() {
    return parts == null;
  }

  JsonNode config() {
    return config;
  }

  /**
   * Makes a network of this model's weights with an adapter's on top. That takes some tens of
   * milliseconds, so keep it, as with {@link Operators#shared}.
   *
   * @throws BadInputException if the adapter was trained on another base, or a tensor is missing
   */
  public Network network(Blueprint blueprint, Adapter adapter, Precision precision) {
    if (!adapter.baseSha256().isEmpty() && !adapter.baseSha256().equals(sha256())) {
      throw new BadInputException(
          "%s: is not the model that the adapter was trained on, which is %s with SHA-256 %s"
              .formatted(files, adapter.base(), adapter.baseSha256()));
    }
    SharedWeights shared = parts().shared();
    return add(runtime -> new BuiltBackend(runtime, blueprint, adapter, shared, precision));
  }

  Network export(
      List<String> outputs,
      Precision precision,
      BiFunction<Sequence, float[][], float[][]> finish) {
    if (precision != Precision.FULL) {
      throw new BadInputException(files + ": is an ONNX export, whose precision cannot be changed");
    }
    return add(runtime -> new ExportedBackend(runtime, files.weights(), outputs, finish));
  }

  Opened<Decoder> decoder(T5 t5, Adapter adapter, Precision precision) {
    SharedWeights shared = parts().shared();
    return own(runtime -> new Decoder(runtime, t5, adapter, shared, precision), d -> d::close);
  }

  private Network add(Opener<Backend> opener) {
    Opened<Backend> opened = own(opener, backend -> backend::close);
    return new Network(opened.session(), maxLength(), opened.workers());
  }

  private synchronized <T> Opened<T> own(Opener<T> opener, Function<T, Workers.Release> release) {
    if (closed) {
      throw new IllegalStateException("The model is closed");
    }
    try {
      int threads = runtime.cuda() && parts != null ? 1 : settings.threads();
      T session = opener.open(runtime);
      Workers workers = new Workers(threads, release.apply(session), open::remove);
      open.add(workers);
      return new Opened<>(session, workers);
    } catch (OrtException e) {
      throw new UnavailableException(files + ": ONNX Runtime refused it: " + e.getMessage(), e);
    }
  }

  /** Closes every network made from this model, once their batches in progress are done. */
  @Override
  public synchronized void close() {
    closed = true;
    open.forEach(Workers::close);
  }
}
