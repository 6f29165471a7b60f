package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.primitives.Floats;
import dev.ductus.neural.graph.T5;
import dev.ductus.neural.tensor.Adapter;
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

/** A decoder's native session. Any number of threads may each have a {@link Run} on it. */
final class Decoder {
  /**
   * A hypothesis to extend.
   *
   * @param source the index of its source in the run
   * @param parent the index of the row that it extends in the step before, or 0 at the first
   * @param previous its last piece
   * @param wanted a piece whose probability is to be given whatever its rank
   */
  record Row(int source, int parent, int previous, int wanted) {}

  /** What may follow a row: the likeliest pieces first, with their log probabilities. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Next(int[] pieces, float[] logs, float wanted) {}

  private final NativeRuntime runtime;
  private final T5 model;
  private final Session session;
  private final IntUnaryOperator distanceRow;

  Decoder(
      NativeRuntime runtime, T5 model, Adapter adapter, SharedWeights shared, Precision precision)
      throws OrtException {
    OnnxGraph graph = new OnnxGraph(false, runtime.cuda());
    // A step has few rows, so repacking shared weights for each would cost more than the products.
    Int8 int8 = precision == Precision.INT8 ? new Int8(graph, null) : null;
    StepGraph step =
        new StepGraph(graph, new OnnxOps(graph, shared.base().with(adapter), shared, int8), model);
    this.runtime = runtime;
    this.model = model;
    this.session = new Session(runtime, step.build(), graph.borrowed());
    this.distanceRow = step.distanceRow();
  }

  void close() throws OrtException {
    session.close();
  }

  /** The decoding of one batch of sources, which holds their keys and values and the caches. */
  final class Run implements AutoCloseable {
    private final int[] starts;
    private final OnnxTensor memory;
    private OrtSession.@Nullable Result last;
    private int position;

    /** Starts from each source's rows of {@link T5#memory}. */
    Run(List<float[][]> sources) throws OrtException {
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

    /** Extends each row by a position, and returns the {@code count} likeliest pieces for each. */
    List<Next> step(List<Row> asked, int count) throws OrtException {
      Cancellation.check();
      // A product with one row takes another kernel, which would round a lone text differently.
      List<Row> rows = asked.size() == 1 ? List.of(asked.get(0), asked.get(0)) : asked;
      Map<String, OnnxTensor> own = new HashMap<>();
      try {
        describe(rows, count, own);
        Map<String, OnnxTensor> feed = new HashMap<>(own);
        feed.put(StepGraph.MEMORY, memory);
        for (int i = 0; last != null && i < 2 * model.decoderLayers(); i++) {
          feed.put(StepGraph.CACHE + i, (OnnxTensor) last.get(StepGraph.FIRST_CACHE + i));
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
      int width = Buckets.padded(length(rows.get(0)));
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
      feed.put(StepGraph.MASK, ints(Arrays.stream(mask), n, width));
      feed.put(StepGraph.PLACES, ints(Arrays.stream(places), n, heads, width));
      feed.put(StepGraph.PREVIOUS, ints(rows.stream().mapToInt(Row::previous), n));
      feed.put(StepGraph.PARENTS, ints(rows.stream().mapToInt(Row::parent), n));
      feed.put(StepGraph.WANTED, ints(rows.stream().mapToInt(Row::wanted), n, 1));
      feed.put(StepGraph.COUNT, ints(IntStream.of(count), 1));
      feed.put(
          StepGraph.DISTANCES,
          ints(IntStream.rangeClosed(-position, 0).map(distanceRow), position + 1));
      for (int i = 0; last == null && i < 2 * model.decoderLayers(); i++) {
        long[] empty = {1, heads, 0, model.headWidth()};
        feed.put(
            StepGraph.CACHE + i,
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
