package dev.ductus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.spi.Cancellation;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  private static String forever() {
    while (true) {
      LockSupport.park();
      Cancellation.check();
    }
  }

  @Test
  void lateWorkStopsAndLeavesTheThreadUsable() {
    assertThatThrownBy(() -> Deadline.within(Duration.ofMillis(20), DeadlineTest::forever))
        .isInstanceOf(Deadline.ExceededException.class)
        .hasMessage("not done within 0.02 s");
    assertThat(Thread.interrupted()).isFalse();
    assertThat(Deadline.within(Duration.ofDays(1), () -> "done")).isEqualTo("done");
  }

  @Test
  void anotherInterruptIsNotMistakenForTheDeadline() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Deadline.within(Duration.ofDays(1), DeadlineTest::forever))
        .isExactlyInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void anOuterDeadlineEndsWorkInsideAnInnerOne() {
    assertThatThrownBy(
            () ->
                Deadline.within(
                    Duration.ofMillis(20),
                    () -> Deadline.within(Duration.ofDays(1), DeadlineTest::forever)))
        .hasMessage("not done within 0.02 s");
  }
}
