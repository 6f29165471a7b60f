package dev.ductus.neural;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import dev.ductus.BadInputException;
import dev.ductus.models.tokens.Sequence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Runs someone else's ONNX export of an encoder or classifier. */
final class ExportedBackend implements Backend {
  private static final Set<String> INPUTS = Set.of("input_ids", "attention_mask", "token_type_ids");

  private final NativeRuntime runtime;
  private final OrtSession session;
  private final Map<String, NodeInfo> inputs;
  private final String output;
  private final BiFunction<Sequence, float[][], float[][]> finish;

  /**
   * Opens an export.
   *
   * @param outputs the names that the wanted output may have, best first
   * @param finish what to make of a sequence's rows of that output
   */
  ExportedBackend(
      NativeRuntime runtime,
      Path file,
      List<String> outputs,
      BiFunction<Sequence, float[][], float[][]> finish)
      throws OrtException {
    this.runtime = runtime;
    this.finish = finish;
    try (OrtSession.SessionOptions options = runtime.options()) {
      // Links stay as they are: in Python's cache, external data is beside the link, not its
      // target.
      session = runtime.environment().createSession(file.toAbsolutePath().toString(), options);
    } catch (OrtException e) {
      throw new BadInputException(file + ": is not a usable ONNX model: " + e.getMessage(), e);
    }
    inputs = session.getInputInfo();
    Set<String> offered = session.getOutputNames();
    output = outputs.stream().filter(offered::contains).findFirst().orElse("");
    if (output.isEmpty() || !INPUTS.containsAll(inputs.keySet())) {
      session.close();
      throw new BadInputException(
          "%s: maps %s to %s, where token ids to one of %s is needed"
              .formatted(file, inputs.keySet(), offered, outputs));
    }
  }

  /** One sequence at a time, since a quantised export takes its scales from the whole batch. */
  @Override
  public List<float[][]> run(List<Sequence> batch) throws OrtException {
    List<float[][]> outputs = new ArrayList<>();
    for (Sequence sequence : batch) {
      outputs.add(finish.apply(sequence, run(sequence)));
    }
    return outputs;
  }

  private float[][] run(Sequence sequence) throws OrtException {
    Map<String, OnnxTensor> feed = new HashMap<>();
    try {
      for (NodeInfo input : inputs.values()) {
        int[] values =
            switch (input.getName()) {
              case "input_ids" -> sequence.ids();
              case "token_type_ids" -> sequence.types();
              default -> IntStream.generate(() -> 1).limit(sequence.length()).toArray();
            };
        Object grid =
            input.getInfo() instanceof TensorInfo info && info.type == OnnxJavaType.INT32
                ? new int[][] {values}
                : new long[][] {Arrays.stream(values).asLongStream().toArray()};
        feed.put(input.getName(), OnnxTensor.createTensor(runtime.environment(), grid));
      }
      try (OrtSession.Result result = session.run(feed, Set.of(output))) {
        return GraphSession.rows(result);
      }
    } finally {
      OnnxValue.close(feed);
    }
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }
}
