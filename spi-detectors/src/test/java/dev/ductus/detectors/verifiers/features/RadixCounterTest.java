package dev.ductus.detectors.verifiers.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RadixCounterTest {
  @Test
  void aTextTooLongToSortAtOnceIsCountedInFull() {
    RadixCounter counter = new RadixCounter();
    IntStream.range(0, 3_000_000).forEach(i -> counter.accept((i % 3 - 1) * 1_000_000_007, 0, 1));
    assertThat(counter.counts().keys).containsExactly(-1_000_000_007, 0, 1_000_000_007);
    assertThat(counter.counts().values).containsOnly(1_000_000);
  }
}
