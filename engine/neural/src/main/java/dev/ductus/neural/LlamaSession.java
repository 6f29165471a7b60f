package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.hash.Hashing;
import dev.ductus.UnavailableException;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Llama;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.neural.store.ModelFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * A decoder's graph, loaded, with its cache. One run uses all the threads, since a step is too
 * short of rows to be shared out by batch. It serves one caller at a time, on the processor.
 */
final class LlamaSession implements SessionWorkers.Native {
  private final NativeRuntime runtime;
  private final OrtSession session;
  private final Map<String, Function<TokenBatch, TokenBatch.Indices>> inputs;
  private final String output;
  private FloatBuffer logits = KeyValueCache.floats(0);

  final int vocabulary;
  final KeyValueCache cache;

  LlamaSession(
      NativeRuntime device,
      ModelFiles files,
      Llama llama,
      SharedWeights shared,
      Adapter adapter,
      Precision precision,
      int mostThreads)
      throws OrtException {
    this.runtime = new NativeRuntime(device.environment(), false);
    OnnxGraph graph = new OnnxGraph(false, false);
    boolean int8 = precision == Precision.INT8;
    CachedDecoderOps ops =
        int8
            ? new HadamardInt8Ops(graph, shared, adapter)
            : new CachedDecoderOps(graph, shared, adapter);
    Value next = llama.predictNext(ops, ops.pick(llama.last(ops)));
    this.output = ops.name(next);
    this.vocabulary = next.width();
    this.inputs = ops.inputs();
    this.cache = new KeyValueCache(ops.cached());
    graph.output(output, OnnxGraph.FLOAT);

    // With more threads than heads, attention would split its sums, and so round by the batch.
    int threads = Math.min(mostThreads, llama.heads());
    Optional<Path> kept = int8 ? keep(files, adapter, ops.tensors) : Optional.empty();
    this.session =
        kept.isPresent()
            ? open(graph, ops.tensors, kept.get(), threads)
            : openOnce(graph, ops.tensors, threads);
  }

  /** Returns the store's file of the 8-bit weights, unless the store cannot be written. */
  private static Optional<Path> keep(ModelFiles files, Adapter adapter, ExternalTensors tensors) {
    String inputs = files.json("config.json") + adapter.sha256();
    String key = Hashing.sha256().hashUnencodedChars(inputs).toString().substring(0, 16);
    try {
      return Optional.of(
          files.derived(HadamardInt8Ops.FORMAT + "-" + key + ".data", tensors::write));
    } catch (UnavailableException e) {
      LoggerFactory.getLogger(LlamaSession.class).info("Quantising anew, as {}", e.getMessage());
      return Optional.empty();
    }
  }

  /** Hands the weights over through a temporary file. */
  private OrtSession openOnce(OnnxGraph graph, ExternalTensors tensors, int threads)
      throws OrtException {
    try {
      Path file = Files.createTempFile("ductus-weights", ".data");
      try {
        tensors.write(file);
        return open(graph, tensors, file, threads);
      } finally {
        // Windows keeps a file that is mapped.
        if (!file.toFile().delete()) {
          file.toFile().deleteOnExit();
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new UnavailableException("The model needs room in the temporary folder: " + e, e);
    }
  }

  private OrtSession open(OnnxGraph graph, ExternalTensors tensors, Path file, int threads)
      throws OrtException {
    tensors.declare(graph, file.getFileName().toString());
    try (OrtSession.SessionOptions options = runtime.options()) {
      options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.NO_OPT);
      options.setIntraOpNumThreads(threads);
      options.addConfigEntry("session.force_spinning_stop", "1");
      options.addConfigEntry(
          "session.model_external_initializers_file_folder_path",
          file.toAbsolutePath().resolveSibling("").toString());
      return runtime.environment().createSession(graph.finish(), options);
    }
  }

  /**
   * Reads a batch into the slots from {@code firstSlot} on. Returns the logits at each picked
   * position, as views that the next run overwrites.
   */
  List<FloatBuffer> run(TokenBatch batch, int firstSlot) throws OrtException {
    int rows = batch.picks().values().length;
    if (logits.capacity() < rows * vocabulary) {
      logits = KeyValueCache.floats(Integer.highestOneBit(2 * rows - 1) * vocabulary);
    }
    Map<String, OnnxTensor> feed = new HashMap<>();
    Map<String, OnnxTensor> results = new HashMap<>();
    try (OnnxTensor next =
        OnnxTensor.createTensor(
            runtime.environment(),
            logits.slice(0, rows * vocabulary),
            new long[] {rows, vocabulary})) {
      runtime.feed(inputs, batch, feed);
      cache.bind(runtime.environment(), firstSlot, batch.sequences().size(), feed, results);
      results.put(output, next);
      session.run(feed, Set.of(), results).close();
    } finally {
      OnnxValue.close(feed);
    }
    return IntStream.range(0, rows)
        .mapToObj(r -> logits.slice(r * vocabulary, vocabulary))
        .toList();
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }
}
