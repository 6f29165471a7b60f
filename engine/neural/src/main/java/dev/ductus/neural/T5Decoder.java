package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.primitives.Floats;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.T5;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.spi.Cancellation;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Encodes the sources once, and then steps a decoder that attends to them. */
final class T5Decoder implements Decoder {

  private final NativeRuntime runtime;
  private final T5 model;
  private final OnnxNetwork encoder;
  private final GraphSession session;
  private final IntUnaryOperator distanceRow;

  T5Decoder(
      NativeRuntime runtime,
      T5 model,
      OnnxNetwork encoder,
      Adapter adapter,
      SharedWeights shared,
      Precision precision)
      throws OrtException {
    OnnxGraph graph = new OnnxGraph(false, runtime.cuda());
    // A step has few rows, so repacking shared weights for each would cost more than the products.
    Int8Linear int8 = precision == Precision.INT8 ? new Int8Linear(graph, null) : null;
    T5StepGraph step =
        new T5StepGraph(
            graph, new OnnxOps(graph, shared.base().with(adapter), shared, int8), model);
    this.runtime = runtime;
    this.model = model;
    this.encoder = encoder;
    this.session = new GraphSession(runtime, step.build(), graph.borrowed());
    this.distanceRow = step.distanceRow();
  }

  @Override
  public Steps start(List<Sequence> sources) throws OrtException {
    return new T5Steps(encoder.rowsOnThisThread(sources));
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }

  private final class T5Steps implements Steps {
    private final int[] starts;
    private final OnnxTensor memory;
    private OrtSession.@Nullable Result last;
    private int position;

    /** Starts from each source's rows of {@link T5#memory}. */
    T5Steps(List<float[][]> sources) throws OrtException {
      starts = new int[sources.size() + 1];
      for (int i = 0; i < sources.size(); i++) {
        starts[i + 1] = starts[i] + sources.get(i).length;
      }
      int size = starts[sources.size()] * sources.get(0)[0].length;
      FloatBuffer all =
          ByteBuffer.allocateDirect(4 * size).order(ByteOrder.nativeOrder()).asFloatBuffer();
      sources.forEach(rows -> all.put(Floats.concat(rows)));
      long[] shape = {size / model.headWidth(), model.headWidth()};
      memory = OnnxTensor.createTensor(runtime.environment(), all.flip(), shape);
    }

    @Override
    public List<Next> step(List<Row> asked, int count) throws OrtException {
      Cancellation.check();
      // A product with one row takes another kernel, which would round a lone text differently.
      List<Row> rows = asked.size() == 1 ? List.of(asked.get(0), asked.get(0)) : asked;
      Map<String, OnnxTensor> own = new HashMap<>();
      try {
        describe(rows, count, own);
        Map<String, OnnxTensor> feed = new HashMap<>(own);
        feed.put(T5StepGraph.MEMORY, memory);
        for (int i = 0; last != null && i < 2 * model.decoderLayers(); i++) {
          feed.put(T5StepGraph.CACHE + i, (OnnxTensor) last.get(T5StepGraph.FIRST_CACHE + i));
        }
        OrtSession.Result result = session.run(feed);
        if (last != null) {
          last.close();
        }
        last = result;
        position++;
        int[][] pieces = (int[][]) result.get(0).getValue();
        float[][] logs = (float[][]) result.get(1).getValue();
        FloatBuffer wanted = ((OnnxTensor) result.get(2)).getFloatBuffer();
        return IntStream.range(0, asked.size())
            .mapToObj(i -> new Next(pieces[i], logs[i], wanted.get(i)))
            .toList();
      } finally {
        OnnxValue.close(own);
      }
    }

    private void describe(List<Row> rows, int count, Map<String, OnnxTensor> feed)
        throws OrtException {
      int n = rows.size();
      int heads = model.heads();
      int width = LengthBuckets.padded(length(rows.get(0)));
      int[] mask = new int[n * width];
      int[] places = new int[n * heads * width];
      Arrays.setAll(mask, i -> i % width < length(rows.get(i / width)) ? 1 : 0);
      Arrays.setAll(
          places,
          i -> {
            Row row = rows.get(i / (heads * width));
            int token = starts[row.source()] + Math.min(i % width, length(row) - 1);
            return token * 2 * model.decoderLayers() * heads + i / width % heads;
          });
      feed.put(T5StepGraph.MASK, ints(Arrays.stream(mask), n, width));
      feed.put(T5StepGraph.PLACES, ints(Arrays.stream(places), n, heads, width));
      feed.put(
          T5StepGraph.PREVIOUS,
          ints(rows.stream().mapToInt(row -> position == 0 ? model.start() : row.previous()), n));
      feed.put(T5StepGraph.PARENTS, ints(rows.stream().mapToInt(Row::parent), n));
      feed.put(T5StepGraph.WANTED, ints(rows.stream().mapToInt(Row::wanted), n, 1));
      feed.put(T5StepGraph.COUNT, ints(IntStream.of(count), 1));
      feed.put(
          T5StepGraph.DISTANCES,
          ints(IntStream.rangeClosed(-position, 0).map(distanceRow), position + 1));
      for (int i = 0; last == null && i < 2 * model.decoderLayers(); i++) {
        long[] empty = {1, heads, 0, model.headWidth()};
        feed.put(
            T5StepGraph.CACHE + i,
            OnnxTensor.createTensor(runtime.environment(), FloatBuffer.allocate(0), empty));
      }
    }

    private int length(Row row) {
      return starts[row.source() + 1] - starts[row.source()];
    }

    private OnnxTensor ints(IntStream values, long... shape) throws OrtException {
      return OnnxTensor.createTensor(
          runtime.environment(), IntBuffer.wrap(values.toArray()), shape);
    }

    @Override
    public void close() {
      memory.close();
      if (last != null) {
        last.close();
      }
    }
  }
}
