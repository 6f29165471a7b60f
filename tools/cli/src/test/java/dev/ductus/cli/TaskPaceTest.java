package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TaskPaceTest {
  private static final long SECOND = 1_000_000_000;

  @Test
  void theTimeLeftFollowsThePaceAndCountsDownWithinAStep() {
    TaskPace pace = new TaskPace("Masking", 0, 20, 0);
    assertThat(pace.line(4 * SECOND)).contains("0%  4 s so far");
    pace.update(5, 20, 50 * SECOND);
    assertThat(pace.line(50 * SECOND))
        .contains("Masking [====            ]  25%  about 3 min left");
    pace.update(5, 10, 50 * SECOND);
    assertThat(pace.line(54 * SECOND)).contains("50%  about 46 s left");
    assertThat(pace.line(500 * SECOND)).contains("about 40 s left");
    pace.update(10, 10, 80 * SECOND);
    assertThat(pace.line(81 * SECOND)).contains("100%  took 80 s");
  }

  @Test
  void workDoneBeforeTheStartSetsNoPaceAndAnUnknownTotalGivesNoEstimate() {
    TaskPace resumed = new TaskPace("Download", 900, 1000, 0);
    resumed.update(910, 1000, SECOND);
    assertThat(resumed.line(SECOND)).contains("about 9 s left");
    assertThat(new TaskPace("Reading", 7, -1, 0).line(3 * SECOND).strip())
        .isEqualTo("Reading  7, 3 s so far");
  }
}
