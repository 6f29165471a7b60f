package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.platform.Fp16Conversions;
import dev.ductus.models.tensor.Weight;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class HalfPrecisionTest {
  /** Every 16-bit number, the tie above it, and the two numbers beside that tie. */
  @Test
  void roundsAndWidensAsTheRuntimeDoes() {
    float[] values = new float[8 << 16];
    for (int bits = 0; bits < 1 << 16; bits++) {
      int at = 8 * bits;
      float half = Fp16Conversions.fp16ToFloat((short) bits);
      float tie = (half + Fp16Conversions.fp16ToFloat((short) (bits + 1))) / 2;
      float brain = Float.intBitsToFloat(bits << 16 | 0x8000);
      for (float x :
          new float[] {
            half, tie, Math.nextUp(tie), Math.nextDown(tie), brain, Math.nextUp(brain)
          }) {
        values[at++] = Float.isNaN(x) ? 0 : x;
      }
    }
    float[] halves = new float[values.length];
    float[] brains = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      halves[i] = Fp16Conversions.fp16ToFloat(Fp16Conversions.floatToFp16(values[i]));
      brains[i] = Fp16Conversions.bf16ToFloat(Fp16Conversions.floatToBf16(values[i]));
    }
    Weight exact = Weight.of(values, values.length);
    assertThat(Arrays.mismatch(exact.as(Weight.Type.F16).floats(), halves)).isEqualTo(-1);
    assertThat(Arrays.mismatch(exact.as(Weight.Type.BF16).floats(), brains)).isEqualTo(-1);
  }
}
