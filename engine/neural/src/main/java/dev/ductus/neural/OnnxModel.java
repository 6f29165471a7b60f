package dev.ductus.neural;

import ai.onnxruntime.OrtException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import dev.ductus.BadInputException;
import dev.ductus.UnavailableException;
import dev.ductus.models.Generator;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.TokenClassifier;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.Llama;
import dev.ductus.models.graph.T5;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weights;
import dev.ductus.models.tokens.ChatTemplate;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.tokenizer.JinjaChatTemplate;
import dev.ductus.neural.tokenizer.SubwordTokenizer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model whose weights are mapped from their file, and the native sessions that read them. */
final class OnnxModel implements Model {
  /** Enough rows to pay for a pass over the weights, and few enough to stay in the cache. */
  private static final int CPU_TOKENS = 768;

  private static final int GPU_TOKENS = 16_384;

  private record Parts(Architecture architecture, SharedWeights shared) {}

  private interface Opener<S> {
    S open() throws OrtException;
  }

  private final ModelFiles files;
  private final int threads;
  private final JsonNode config;
  private final Tokenizer tokenizer;
  private final Supplier<ChatTemplate> chatTemplate;
  private final NativeRuntime runtime;
  private final @Nullable Parts parts;
  private final Set<SessionWorkers<?>> open = ConcurrentHashMap.newKeySet();
  private final Map<String, Object> heads = new ConcurrentHashMap<>();
  private boolean closed;

  OnnxModel(NativeRuntime runtime, ModelFiles files, int threads) {
    this.runtime = runtime;
    this.files = files;
    this.threads = threads;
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
    this.tokenizer = SubwordTokenizer.read(files);
    this.chatTemplate = Suppliers.memoize(() -> JinjaChatTemplate.read(files, tokenizer));
  }

  @Override
  public String name() {
    return files.name();
  }

  @Override
  public String sha256() {
    return files.sha256();
  }

  @Override
  public Path folder() {
    return files.folder();
  }

  ModelFiles files() {
    return files;
  }

  @Override
  public Tokenizer tokenizer() {
    return tokenizer;
  }

  @Override
  public ChatTemplate chatTemplate() {
    return chatTemplate.get();
  }

  @Override
  public boolean onCuda() {
    return runtime.cuda();
  }

  @Override
  public int maxLength() {
    if (parts != null) {
      return parts.architecture().maxLength();
    }
    // RoBERTa's kin reserve two positions, and so have 514.
    int positions = config.path("max_position_embeddings").asInt(512);
    return positions % 8 == 2 ? positions - 2 : positions;
  }

  @Override
  public Architecture architecture() {
    return parts().architecture();
  }

  @Override
  public Weights weights() {
    return parts().shared().base();
  }

  private Parts parts() {
    if (parts == null) {
      throw new BadInputException(files + ": is an ONNX export, and this needs model.safetensors");
    }
    return parts;
  }

  @Override
  public boolean isExport() {
    return parts == null;
  }

  JsonNode config() {
    return config;
  }

  /** Returns the architecture, which must be of a kind that can do a {@code job}. */
  <T extends Architecture> T architecture(Class<T> kind, String job) {
    if (!kind.isInstance(architecture())) {
      throw new BadInputException(
          "%s: cannot %s, as it is a %s model"
              .formatted(files, job, config.path("model_type").asText()));
    }
    return kind.cast(architecture());
  }

  /**
   * Returns a published classifier's labels. Its class, if it names one, must end in {@code head}.
   */
  List<String> labels(String head) {
    String type = config.path("architectures").path(0).asText(head);
    if (!type.endsWith(head)) {
      throw new BadInputException("%s: is a %s, and has no head %s".formatted(files, type, head));
    }
    JsonNode names = config.path("id2label");
    return IntStream.range(0, names.isEmpty() ? 2 : names.size())
        .mapToObj(i -> names.path(String.valueOf(i)).asText("LABEL_" + i))
        .toList();
  }

  @Override
  public SentenceEncoder encoder(Precision precision) {
    return once(SentenceEncoder.class, precision, () -> new PoolingEncoder(this, precision));
  }

  @Override
  public TextClassifier classifier(Adapter adapter, Precision precision) {
    return once(
        TextClassifier.class,
        adapter.sha256() + precision,
        () ->
            adapter.equals(Adapter.NONE)
                ? TextClassifierHead.published(this, precision)
                : TextClassifierHead.trained(this, adapter, precision));
  }

  @Override
  public TokenClassifier tokenClassifier(Precision precision) {
    return once(TokenClassifier.class, precision, () -> new TokenClassifierHead(this, precision));
  }

  @Override
  public MaskedWords maskedWords(Precision precision) {
    return once(MaskedWords.class, precision, () -> MaskedWordHead.of(this, precision));
  }

  @Override
  public Generator generator(Adapter adapter, Precision precision) {
    return once(
        Generator.class, adapter.sha256() + precision, () -> newGenerator(adapter, precision));
  }

  @Override
  public LanguageModel languageModel(Adapter adapter, Precision precision) {
    Llama llama = architecture(Llama.class, "chat");
    adapter.requireBase(files.toString(), sha256());
    ChatTemplate template = chatTemplate();
    Opener<LlamaSession> session =
        () ->
            new LlamaSession(runtime, files, llama, parts().shared(), adapter, precision, threads);
    return once(
        LanguageModel.class,
        adapter.sha256() + precision,
        () -> new LlamaChatModel(this, template, own(session)));
  }

  private <T> T once(Class<T> type, Object key, Supplier<T> make) {
    return type.cast(heads.computeIfAbsent(type + " " + key, unused -> make.get()));
  }

  private Generator newGenerator(Adapter adapter, Precision asked) {
    T5 t5 = architecture(T5.class, "write text");
    // T5 overflows 16-bit floats.
    Precision precision = asked == Precision.HALF || onCuda() ? Precision.FULL : asked;
    OnnxNetwork encoder = network(ops -> ops.concat(t5.memory(ops)), adapter, precision);
    return new BeamGenerator(
        this,
        t5.end(),
        own(() -> new T5Decoder(runtime, t5, encoder, adapter, parts().shared(), precision)));
  }

  @Override
  public OnnxNetwork network(Blueprint blueprint, Adapter adapter, Precision precision) {
    adapter.requireBase(files.toString(), sha256());
    return new OnnxNetwork(
        own(() -> new BuiltBackend(runtime, blueprint, adapter, parts().shared(), precision)),
        onCuda() ? GPU_TOKENS : CPU_TOKENS,
        maxLength());
  }

  Network export(
      List<String> outputs,
      Precision precision,
      BiFunction<Sequence, float[][], float[][]> finish) {
    if (precision != Precision.FULL) {
      throw new BadInputException(files + ": is an ONNX export, whose precision cannot be changed");
    }
    return new OnnxNetwork(
        own(() -> new ExportedBackend(runtime, files.weights(), outputs, finish)), 1, maxLength());
  }

  private synchronized <S extends SessionWorkers.Native> SessionWorkers<S> own(Opener<S> opener) {
    if (closed) {
      throw new IllegalStateException("The model is closed");
    }
    try {
      SessionWorkers<S> workers =
          new SessionWorkers<>(opener.open(), onCuda() && !isExport() ? 1 : threads, open::remove);
      open.add(workers);
      return workers;
    } catch (OrtException e) {
      throw new UnavailableException(files + ": ONNX Runtime refused it: " + e.getMessage(), e);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    open.forEach(SessionWorkers::close);
  }
}
