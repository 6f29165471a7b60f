package dev.ductus.neural.tensor;

import ai.onnxruntime.platform.Fp16Conversions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** An immutable tensor of real numbers, in row-major order. */
public final class Weight {
  /** How the numbers are stored. The names are those of safetensors. */
  public enum Type {
    /** Single precision. */
    F32(4),
    /** Half precision, which halves a file. */
    F16(2),
    /** The upper half of single precision. */
    BF16(2);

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

  /** Returns a copy of the numbers. */
  public float[] floats() {
    float[] values = new float[size()];
    ByteBuffer bytes = bytes();
    if (type == Type.F32) {
      bytes.asFloatBuffer().get(values);
      return values;
    }
    for (int i = 0; i < values.length; i++) {
      short bits = bytes.getShort();
      values[i] =
          type == Type.F16 ? Fp16Conversions.fp16ToFloat(bits) : Fp16Conversions.bf16ToFloat(bits);
    }
    return values;
  }

  /** Returns this tensor stored as {@code other}, rounded if that is narrower. */
  public Weight as(Type other) {
    if (other == type) {
      return this;
    }
    float[] values = floats();
    if (other == Type.F32) {
      return of(values, shape);
    }
    ByteBuffer narrow = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      narrow.putShort(
          other == Type.F16
              ? Fp16Conversions.floatToFp16(value)
              : Fp16Conversions.floatToBf16(value));
    }
    return new Weight(other, shape, narrow.flip());
  }

  @Override
  public String toString() {
    return type + Arrays.toString(shape);
  }
}
