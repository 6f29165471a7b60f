package dev.ductus.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Deadline;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.jobs.BatchReport.Outcome;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  @TempDir Path in;
  @TempDir Path out;

  @Test
  void anItemThatNeverEndsFailsAlone() throws IOException {
    Files.writeString(in.resolve("endless.txt"), "One.");
    Files.writeString(in.resolve("quick.txt"), "Two.");
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true).withThreads(1))) {
      BatchReport report =
          Batch.of(kit, in, out)
              .withTimeout(Duration.ofSeconds(1))
              .run(
                  file -> {
                    while (file.name().endsWith("endless.txt")) {
                      LockSupport.park();
                      Cancellation.check();
                    }
                    return () -> "{}";
                  });
      assertThat(report.rows())
          .extracting(BatchReport.Row::outcome)
          .containsExactly(Outcome.FAILED, Outcome.ANSWERED);
      assertThat(report.rows().get(0).failure())
          .containsInstanceOf(Deadline.ExceededException.class);
    }
    assertThat(out.resolve("quick.txt.json")).hasContent("{}");
  }
}
