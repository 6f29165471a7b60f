package dev.ductus.detectors.verifiers.features;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoredSpaceTest {
  private static final List<String> WORDS =
      List.of("the of and I we However, a not mill river walked slowly. it was; don't".split(" "));

  private static WritingSample sample(int seed) {
    String text =
        new Random(seed)
            .ints(100 + 90L * seed, 0, WORDS.size())
            .mapToObj(WORDS::get)
            .collect(joining(" "));
    return WritingSample.of(List.of(Document.of(text)), new Tokenization(Locale.ENGLISH, false));
  }

  private static Population population() {
    return new Population(
        IntStream.range(0, 14).mapToObj(seed -> List.of(sample(seed))).toList(), Optional.empty());
  }

  @Test
  void aRestoredSpaceMeasuresAsTheFittedOneDoes() throws IOException {
    Population original = population();
    Population copy = population();
    StoredSpace.restore(copy, new ByteArrayInputStream(StoredSpace.encode(original)));
    WhitenedSpace fitted = WhitenedSpace.of(original);
    WhitenedSpace restored = WhitenedSpace.of(copy);
    BitSet excluded = original.indicesOf(3);

    for (int coordinate = 0; coordinate < fitted.rows.space.dimensions(); coordinate++) {
      assertThat(restored.rows.columns.apply(coordinate))
          .isEqualTo(fitted.rows.columns.apply(coordinate));
    }
    assertThat(restored.without(excluded).cosineWith(sample(20)).applyAsDouble(sample(21)))
        .isEqualTo(fitted.without(excluded).cosineWith(sample(20)).applyAsDouble(sample(21)))
        .isNotZero();
  }
}
