package dev.ductus.neural;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The large tensors of a graph, in a file of ONNX's external data. Their places are settled while
 * the graph is built, and their numbers are computed only if the file has to be written, one tensor
 * at a time.
 */
final class ExternalTensors {
  private static final int ALIGNMENT = 64;

  /** Where a tensor lies in the file. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Place(String name, int type, long[] shape, long offset, long length) {
    /** Writes some of the tensor's bytes, starting {@code at} bytes into it. */
    void put(FileChannel file, long at, ByteBuffer bytes) throws IOException {
      for (long to = offset + at; bytes.hasRemaining(); ) {
        to += file.write(bytes, to);
      }
    }
  }

  /** Computes some tensors and puts them in their places. */
  interface Writer {
    void write(FileChannel file) throws IOException;
  }

  private final Map<String, Place> places = new LinkedHashMap<>();
  private final List<Writer> writers = new ArrayList<>();
  private long end;

  boolean has(String name) {
    return places.containsKey(name);
  }

  Place reserve(String name, int type, long... shape) {
    int width = type == OnnxGraph.FLOAT ? 4 : type == OnnxGraph.INT8 ? 1 : 2;
    Place place =
        new Place(name, type, shape, end, Arrays.stream(shape).reduce(width, Math::multiplyExact));
    end += (place.length() + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    places.put(name, place);
    return place;
  }

  void onWrite(Writer writer) {
    writers.add(writer);
  }

  /** Adds the tensors to a graph, as parts of the file of this name. */
  void declare(OnnxGraph graph, String file) {
    places.values().forEach(place -> graph.external(place, file));
  }

  void write(Path file) {
    try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
      for (Writer writer : writers) {
        Cancellation.check();
        writer.write(channel);
      }
    } catch (IOException e) {
      Cancellation.check();
      throw new UncheckedIOException(e);
    }
  }
}
