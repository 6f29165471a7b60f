package dev.ductus.detectors.verifiers.features;

import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.learning.SparseVector;
import dev.ductus.learning.Wccn;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;

/**
 * A population's {@link WhitenedSpace}, fitted ahead of time. Fitting takes longer than all the
 * rest of a short case, whose texts have few of the features and so need few of the columns.
 *
 * <p>Only the build that wrote these bytes can read them: they have no version.
 */
public final class StoredSpace {
  private StoredSpace() {}

  /** Fits the space, and returns what {@link #restore} reads. */
  public static byte[] encode(Population population) throws IOException {
    WhitenedSpace whitened = WhitenedSpace.of(population);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Writer out = new Writer(new DataOutputStream(bytes));
    for (Part part : WhitenedSpace.PARTS) {
      FeatureStatistics statistics = population.statistics(part.family());
      out.ints(statistics.keys);
      out.doubles(statistics.sums);
      out.doubles(statistics.squares);
    }
    out.floats(whitened.rows.space.centre);
    for (int part = 0; part < WhitenedSpace.PARTS.size(); part++) {
      Columns.write(population, whitened.rows, part, out);
    }
    Wccn.Fit fit = whitened.whitening.fit();
    out.doubles(fit.inverse());
    out.doubles(fit.solved());
    out.doubles(fit.squares());
    return bytes.toByteArray();
  }

  /** Gives a population the space that it would have worked out, to the last bit. */
  public static void restore(Population population, InputStream stored) throws IOException {
    Reader in = new Reader(new DataInputStream(stored));
    int pieces = population.pieces.size();
    for (Part part : WhitenedSpace.PARTS) {
      var statistics =
          new FeatureStatistics(part.family(), pieces, in.ints(), in.doubles(), in.doubles());
      population.memo.get(part.family(), () -> statistics);
    }
    var space = new StandardizedVectorSpace(population, WhitenedSpace.PARTS, in.floats());
    List<Columns> parts = new ArrayList<>();
    while (parts.size() < WhitenedSpace.PARTS.size()) {
      parts.add(new Columns(population, space, parts.size(), in));
    }
    Wccn whitening =
        new Wccn(new Wccn.Fit(in.doubles(), in.doubles(), in.doubles()), new int[] {0, pieces});
    var rows = new PopulationMatrix(space, population.pieces, onFirstUse(space, parts));
    population.memo.get(WhitenedSpace.class, () -> new WhitenedSpace(rows, whitening));
  }

  private static IntFunction<float[]> onFirstUse(
      StandardizedVectorSpace space, List<Columns> parts) {
    // Two threads may decode one column. A final field lets each see the other's whole.
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Column(float[] values) {}
    Column[] decoded = new Column[space.dimensions()];
    return coordinate -> {
      Column column = decoded[coordinate];
      if (column == null) {
        int part = 0;
        while (coordinate > space.last(part)) {
          part++;
        }
        column = new Column(parts.get(part).decode(coordinate));
        decoded[coordinate] = column;
      }
      return column.values();
    };
  }

  /** One part's columns, as each feature's count in each piece. */
  private static final class Columns {
    private final StandardizedVectorSpace space;
    private final int part;
    private final double[] lengths;
    private final float[] factors;
    private final float[] lastColumn;
    private final int[] starts;
    private final byte[] counts;

    static void write(Population population, PopulationMatrix rows, int part, Writer out)
        throws IOException {
      int last = rows.space.last(part);
      float[] factors = new float[population.pieces.size()];
      for (int piece = 0; piece < factors.length; piece++) {
        SparseVector vector = rows.space.vector(population.pieces.get(piece));
        for (int i = 0; i < vector.indices().length; i++) {
          factors[piece] -= vector.indices()[i] == last ? vector.values()[i] : 0;
        }
      }
      FeatureScaler scaler = rows.space.scalers.get(part);
      List<int[]> byPiece = population.pieces.stream().map(scaler::counts).toList();
      ByteBuffersDataOutput counts = new ByteBuffersDataOutput();
      int[] starts = new int[scaler.size() + 1];
      for (int feature = 0; feature < scaler.size(); feature++) {
        for (int piece = 0, previous = 0; piece < factors.length; piece++) {
          if (byPiece.get(piece)[feature] > 0) {
            counts.writeVInt(piece - previous);
            counts.writeVInt(byPiece.get(piece)[feature]);
            previous = piece;
          }
        }
        starts[feature + 1] = (int) counts.size();
      }
      out.floats(factors);
      out.floats(rows.columns.apply(last));
      out.ints(starts);
      out.bytes(counts.toArrayCopy());
    }

    Columns(Population population, StandardizedVectorSpace space, int part, Reader in)
        throws IOException {
      this.space = space;
      this.part = part;
      FeatureFamily family = space.scalers.get(part).family;
      lengths = new double[population.pieces.size()];
      Arrays.setAll(lengths, piece -> population.pieces.get(piece).length(family));
      factors = in.floats();
      lastColumn = in.floats();
      starts = in.ints();
      counts = in.bytes();
    }

    float[] decode(int coordinate) {
      if (coordinate == space.last(part)) {
        return lastColumn;
      }
      float[] column = new float[factors.length];
      float centre = space.centre[coordinate];
      for (int piece = 0; piece < column.length; piece++) {
        column[piece] = -factors[piece] * centre;
      }
      int feature = coordinate - space.last(part) + starts.length - 1;
      var in =
          new ByteArrayDataInput(counts, starts[feature], starts[feature + 1] - starts[feature]);
      for (int piece = 0; !in.eof(); ) {
        piece += in.readVInt();
        column[piece] += space.value(part, feature, in.readVInt(), lengths[piece]) * factors[piece];
      }
      return column;
    }
  }

  /** Writes arrays, each after its length in bytes. */
  private record Writer(DataOutputStream out) {
    void ints(int[] values) throws IOException {
      ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
      buffer.asIntBuffer().put(values);
      bytes(buffer.array());
    }

    void floats(float[] values) throws IOException {
      ByteBuffer buffer = ByteBuffer.allocate(values.length * Float.BYTES);
      buffer.asFloatBuffer().put(values);
      bytes(buffer.array());
    }

    void doubles(double[] values) throws IOException {
      ByteBuffer buffer = ByteBuffer.allocate(values.length * Double.BYTES);
      buffer.asDoubleBuffer().put(values);
      bytes(buffer.array());
    }

    void bytes(byte[] values) throws IOException {
      out.writeInt(values.length);
      out.write(values);
    }
  }

  private record Reader(DataInputStream in) {
    int[] ints() throws IOException {
      IntBuffer stored = ByteBuffer.wrap(bytes()).asIntBuffer();
      return IntBuffer.allocate(stored.limit()).put(stored).array();
    }

    float[] floats() throws IOException {
      FloatBuffer stored = ByteBuffer.wrap(bytes()).asFloatBuffer();
      return FloatBuffer.allocate(stored.limit()).put(stored).array();
    }

    double[] doubles() throws IOException {
      DoubleBuffer stored = ByteBuffer.wrap(bytes()).asDoubleBuffer();
      return DoubleBuffer.allocate(stored.limit()).put(stored).array();
    }

    byte[] bytes() throws IOException {
      byte[] values = new byte[in.readInt()];
      in.readFully(values);
      return values;
    }
  }
}
