package dev.ductus.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ductus.Settings;
import java.util.List;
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
  void cudaPasses() {
    List<DeviceCheck.Outcome> checks =
        DeviceCheck.run(TINY, SETTINGS.withDevice(Settings.Device.CUDA), 20);
    assertThat(checks).hasSize(3).allMatch(check -> check.passed() || lacksCuda(check));
    assumeFalse(checks.stream().anyMatch(DeviceCheckTest::lacksCuda), "CUDA is not available");
  }

  private static boolean lacksCuda(DeviceCheck.Outcome check) {
    return check.detail().startsWith("CUDA is not available: ");
  }
}
