package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import com.google.common.base.Throwables;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.graph.TokenBatch;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** ONNX Runtime's native library, loaded, and the device that sessions use. */
record NativeRuntime(OrtEnvironment environment, boolean cuda) {
  private static final Logger LOG = LoggerFactory.getLogger(NativeRuntime.class);
  private static final float PROBE_ANSWER = 22;

  static NativeRuntime start(Settings.Device device) {
    OrtEnvironment environment;
    try {
      loadLibrary();
      environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      environment.setTelemetry(false);
    } catch (InvocationTargetException | OrtException | LinkageError e) {
      throw new UnavailableException(
          ("ONNX Runtime could not load (%s). It needs a supported platform, and a temporary folder"
                  + " that allows writing and executing, or -Donnxruntime.native.path. The classic"
                  + " paths work without it")
              .formatted(Throwables.getRootCause(e)),
          e);
    }
    if (device == Settings.Device.CPU) {
      return new NativeRuntime(environment, false);
    }
    NativeRuntime gpu = new NativeRuntime(environment, true);
    String cause =
        "this build has the CPU runtime; set DUCTUS_CUDA=1, or depend on onnxruntime_gpu";
    if (OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA)) {
      // The GPU build lists CUDA even where there is none, so only an attempt can tell.
      try {
        if (gpu.probe() == PROBE_ANSWER) {
          LOG.info("Models run on CUDA");
          return gpu;
        }
        cause = "the device gets a small product wrong";
      } catch (OrtException e) {
        cause = String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " ");
      }
    }
    if (device == Settings.Device.CUDA) {
      throw new UnavailableException("CUDA is not available: " + cause);
    }
    LOG.info("Models run on the CPU, since CUDA is not available: {}", cause);
    return new NativeRuntime(environment, false);
  }

  /**
   * Runs a product and a maximum. A device is opened only by a session, and cuDNN, which the
   * maximum needs, is loaded only by a run: without this, its absence would show in mid-job.
   */
  float probe() throws OrtException {
    OnnxGraph graph = new OnnxGraph(false, true);
    String x = graph.input("x", OnnxGraph.FLOAT, 2, 2);
    String most = graph.node("ReduceMax", Map.of("axes", List.of(0)), graph.node("MatMul", x, x));
    try (SessionOptions options = options();
        OrtSession session = environment.createSession(graph.finish(most), options);
        OnnxTensor input = OnnxTensor.createTensor(environment, new float[][] {{1, 2}, {3, 4}});
        OrtSession.Result result = session.run(Map.of("x", input))) {
      return GraphSession.rows(result)[0][1];
    }
  }

  /**
   * Each session computes on its caller's thread alone. Batches run side by side instead, which
   * scales better, never spins, and gives the same bits for any number of threads.
   */
  SessionOptions options() throws OrtException {
    SessionOptions options = new SessionOptions();
    try {
      options.setIntraOpNumThreads(1);
      options.setMemoryPatternOptimization(false);
      if (cuda) {
        try (OrtCUDAProviderOptions provider = new OrtCUDAProviderOptions(0)) {
          provider.add("use_tf32", "0");
          options.addCUDA(provider);
        }
      }
      return options;
    } catch (OrtException e) {
      options.close();
      throw e;
    }
  }

  /** Adds a batch's index tensors to a run's inputs, which the caller closes. */
  void feed(
      Map<String, Function<TokenBatch, TokenBatch.Indices>> inputs,
      TokenBatch batch,
      Map<String, OnnxTensor> feed)
      throws OrtException {
    for (var input : inputs.entrySet()) {
      TokenBatch.Indices indices = input.getValue().apply(batch);
      IntBuffer values = IntBuffer.wrap(indices.values());
      feed.put(input.getKey(), OnnxTensor.createTensor(environment, values, indices.shape()));
    }
  }

  /**
   * Calls the library's private loader, since its public one cannot keep two promises. That one
   * runs in static initialisers, so after a read-only temporary folder no later attempt could work
   * or say why not. And each start leaves a new temporary folder, which only this loader can name,
   * so they would pile up. If a release changes these members, the public loader is what runs.
   */
  private static void loadLibrary() throws InvocationTargetException {
    try {
      Class<?> loader = Class.forName("ai.onnxruntime.OnnxRuntime");
      Method init = loader.getDeclaredMethod("init");
      Field loaded = loader.getDeclaredField("loaded");
      Field folder = loader.getDeclaredField("tempDirectory");
      init.setAccessible(true);
      loaded.setAccessible(true);
      folder.setAccessible(true);
      synchronized (loader) {
        if (loaded.getBoolean(null)) {
          return;
        }
        try {
          init.invoke(null);
        } finally {
          if (folder.get(null) instanceof Path unpacked) {
            tidy(unpacked.toFile(), loaded.getBoolean(null));
          }
        }
      }
    } catch (ClassNotFoundException
        | NoSuchMethodException
        | NoSuchFieldException
        | IllegalAccessException
        | InaccessibleObjectException e) {
      LOG.debug("Leaving ONNX Runtime to load itself", e);
    }
  }

  /**
   * Removes the folder at once, so that even a killed process leaves none, unless CUDA needs it.
   */
  private static void tidy(File folder, boolean loaded) {
    boolean needed = loaded && OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA);
    if (needed || !delete(folder)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder), "ductus-tidy"));
    }
  }

  private static boolean delete(File folder) {
    for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      file.delete();
    }
    return folder.delete() || !folder.exists();
  }
}
