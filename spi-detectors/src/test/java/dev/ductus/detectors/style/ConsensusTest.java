package dev.ductus.detectors.style;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.detectors.style.geometry.Consensus;
import dev.ductus.detectors.style.geometry.Dendrogram;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Tree;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsensusTest {
  private static final List<String> NAMES = List.of("a", "b", "c", "d");
  private static final DistanceMatrix TWO_PAIRS = onALine(0, 1, 10, 12);
  private static final DistanceMatrix LADDER = onALine(0, 1, 4, 12);

  private static DistanceMatrix onALine(double... places) {
    return DistanceMatrix.of(places.length, (i, j) -> Math.abs(places[i] - places[j]));
  }

  private static String consensus(double strength, DistanceMatrix... measurements) {
    return new Consensus(4, List.of(measurements), Linkage.SINGLE)
        .tree(strength)
        .newickWithSupport(NAMES);
  }

  @Test
  void aBranchNeedsMoreThanHalfOfTheTreesAndTheStrength() {
    assertThat(consensus(0.5, TWO_PAIRS, TWO_PAIRS, LADDER)).isEqualTo("((a,b)1.0,(c,d)0.667);\n");
    assertThat(consensus(0.7, TWO_PAIRS, TWO_PAIRS, LADDER)).isEqualTo("((a,b)1.0,c,d);\n");
    assertThat(consensus(0.5, TWO_PAIRS, LADDER)).isEqualTo("((a,b)1.0,c,d);\n");
  }

  @Test
  void aLinkAddsUpBothEndsRanksInEachMeasurement() {
    assertThat(new Consensus(4, List.of(TWO_PAIRS, LADDER), Linkage.WARD).links())
        .contains(new Consensus.Link(0, 1, 12), new Consensus.Link(0, 3, 4));
  }

  @Test
  void newickHasLengthsAndQuotesWhatItMust() {
    assertThat(
            Dendrogram.of(onALine(0, 1, 4), Linkage.SINGLE)
                .newickWithLengths(List.of("O'Day (1)", "x_y", "z")))
        .isEqualTo("(('O''Day (1)':1.0,'x_y':1.0):2.0,z:3.0);\n");
  }

  @Test
  void aTreeMayBeAsDeepAsItHasTexts() {
    double[] widening = IntStream.range(0, 3000).mapToDouble(i -> i * i).toArray();
    Tree tree = Dendrogram.of(onALine(widening), Linkage.SINGLE);
    assertThat(tree.newickWithLengths(Collections.nCopies(3000, "t"))).startsWith("(".repeat(2999));
  }
}
