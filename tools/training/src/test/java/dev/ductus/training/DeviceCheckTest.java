package dev.ductus.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import org.junit.jupiter.api.Test;

class DeviceCheckTest {
  private static final String TINY = "../../engine/neural/src/test/resources/oracle/bert";
  private static final Settings SETTINGS = Settings.defaults().withThreads(1);

  @Test
  void theBestDeviceAtHandPasses() {
    assertThat(DeviceCheck.run(TINY, SETTINGS.withDevice(Settings.Device.AUTO), 20))
        .hasSize(3)
        .allMatch(DeviceCheck.Outcome::passed);
  }

  @Test
  void cudaPassesOrSaysWhyItIsAbsent() {
    assertThat(DeviceCheck.run(TINY, SETTINGS.withDevice(Settings.Device.CUDA), 20))
        .hasSize(3)
        .allMatch(check -> check.passed() || check.detail().startsWith("CUDA is not available: "));
  }
}
