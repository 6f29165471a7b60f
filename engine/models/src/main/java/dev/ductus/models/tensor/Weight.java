package dev.ductus.models.tensor;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** An immutable tensor, in row-major order. */
public final class Weight {
  /** How the numbers are stored. The names are those of safetensors. */
  public enum Type {
    /** Single precision. */
    F32(4),
    /** Half precision, which halves a file. */
    F16(2),
    /** The upper half of single precision. */
    BF16(2),
    /** Whole numbers, such as hashes. */
    I32(4);

    final int bytes;

    Type(int bytes) {
      this.bytes = bytes;
    }
  }

  private final Type type;
  private final long[] shape;
  private final ByteBuffer data;

  Weight(Type type, long[] shape, ByteBuffer data) {
    this.type = type;
    this.shape = shape;
    this.data = data;
  }

  /** Returns a tensor that holds a copy of {@code values}. */
  public static Weight of(float[] values, long... shape) {
    if (Arrays.stream(shape).reduce(1, Math::multiplyExact) != values.length) {
      throw new IllegalArgumentException(values.length + " values for " + Arrays.toString(shape));
    }
    ByteBuffer data = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(values);
    return new Weight(Type.F32, shape.clone(), data);
  }

  /** Returns a vector that holds a copy of whole numbers. */
  public static Weight of(int[] values) {
    ByteBuffer data = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    data.asIntBuffer().put(values);
    return new Weight(Type.I32, new long[] {values.length}, data);
  }

  /** Returns how the numbers are stored. */
  public Type type() {
    return type;
  }

  /** Returns the size of each dimension. */
  public long[] shape() {
    return shape.clone();
  }

  /** Returns the size of the first dimension: a linear layer's outputs, or a table's entries. */
  public int rows() {
    return shape.length == 0 ? 1 : (int) shape[0];
  }

  /** Returns the size of the last dimension: a linear layer's inputs, or a table's width. */
  public int columns() {
    return shape.length == 0 ? 1 : (int) shape[shape.length - 1];
  }

  /** Returns how many numbers there are. */
  public int size() {
    return data.capacity() / type.bytes;
  }

  /** Returns a read-only, little-endian view of the bytes. It is direct if the file is mapped. */
  public ByteBuffer bytes() {
    return data.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns a copy of the whole numbers of a tensor of that type. */
  public int[] ints() {
    int[] values = new int[size()];
    bytes().asIntBuffer().get(values);
    return values;
  }

  /** Returns a copy of the numbers in one row of a matrix. */
  public float[] row(int index) {
    int length = columns() * type.bytes;
    return new Weight(type, new long[] {columns()}, data.slice(index * length, length)).floats();
  }

  /** Returns a copy of the numbers. */
  public float[] floats() {
    float[] values = new float[size()];
    ByteBuffer bytes = bytes();
    if (type == Type.F32) {
      bytes.asFloatBuffer().get(values);
      return values;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (type) {
            case F16 -> fromHalf(bytes.getShort());
            case BF16 -> Float.intBitsToFloat(bytes.getShort() << 16);
            default -> (float) bytes.getInt();
          };
    }
    return values;
  }

  /** Returns this tensor stored as a real type, rounded to the nearest if that is narrower. */
  public Weight as(Type other) {
    checkArgument(other != Type.I32, "Real numbers cannot be stored as whole ones");
    if (other == type) {
      return this;
    }
    float[] values = floats();
    if (other == Type.F32) {
      return of(values, shape);
    }
    ByteBuffer narrow = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      int bits = Float.floatToIntBits(value);
      narrow.putShort(
          (short) (other == Type.F16 ? toHalf(value) : (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16));
    }
    return new Weight(other, shape, narrow.flip());
  }

  // The JDK has these two only from Java 20 on.
  private static float fromHalf(short bits) {
    int exponent = (bits >> 10) & 31;
    int fraction = bits & 1023;
    int wide = ((exponent == 31 ? 255 : exponent + 112) << 23) | (fraction << 13);
    return Math.copySign(exponent == 0 ? fraction * 0x1p-24f : Float.intBitsToFloat(wide), bits);
  }

  private static int toHalf(float value) {
    float size = Math.min(Math.abs(value), 0x1p16f);
    int exponent = Math.max(Math.getExponent(size), -14);
    int bits = ((exponent + 14) << 10) + (int) Math.rint(Math.scalb(size, 10 - exponent));
    return Float.isNaN(value) ? 0x7E00 : ((Float.floatToIntBits(value) >> 16) & 0x8000) | bits;
  }

  @Override
  public String toString() {
    return type + Arrays.toString(shape);
  }
}
