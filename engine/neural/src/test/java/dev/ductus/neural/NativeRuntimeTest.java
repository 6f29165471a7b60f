package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtException;
import dev.ductus.Settings;
import org.junit.jupiter.api.Test;

class NativeRuntimeTest {
  @Test
  void theProbeComputesWhatItExpectsOfAGpu() throws OrtException {
    assertThat(NativeRuntime.start(Settings.Device.CPU).probe()).isEqualTo(22);
  }
}
