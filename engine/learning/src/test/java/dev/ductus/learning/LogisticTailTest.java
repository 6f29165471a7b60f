package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogisticTailTest {
  private final Random random = new Random(1);

  private double[] normal(int count, double mean) {
    return DoubleStream.generate(() -> mean + random.nextGaussian()).limit(count).toArray();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, 200})
  void theRateHoldsWithUpToAFifthOfOutliers(int outliers) {
    double[] scores = Doubles.concat(normal(1000 - outliers, 0), normal(outliers, 4));
    LogisticTail tail = LogisticTail.ofMixture(scores, normal(500, 4), 0.2);
    assertThat(tail.pValue(1.645)).isBetween(0.06, 0.1);
  }

  @Test
  void theHighestGroupSetsTheTail() {
    List<Double> high = Doubles.asList(normal(5000, 2));
    LogisticTail tail = LogisticTail.ofHighest(List.of(Doubles.asList(normal(5000, 0)), high));
    assertThat(tail.pValue(2 + 1.881)).isCloseTo(0.03, within(0.005));
  }

  @Test
  void aLengthBetweenTwoGetsATailBetweenTheirs() {
    LengthTails tails =
        new LengthTails(List.of(100, 400), List.of(new LogisticTail(0, 1), new LogisticTail(2, 3)));
    assertThat(tails.at(200)).isEqualTo(new LogisticTail(1, 2));
    assertThat(List.of(tails.at(5), tails.at(9000))).isEqualTo(tails.tails());
  }
}
