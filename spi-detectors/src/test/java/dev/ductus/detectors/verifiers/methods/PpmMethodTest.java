package dev.ductus.detectors.verifiers.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.carrotsearch.hppc.IntIntHashMap;
import org.junit.jupiter.api.Test;

/** Escape method D gives a character (count - 1/2) / total, and an escape different / (2 total). */
class PpmMethodTest {
  private final IntIntHashMap known = new IntIntHashMap();

  private double bits(String text) {
    return PpmMethod.compress(text, known, new IntIntHashMap());
  }

  @Test
  void aTextAloneCostsWhatMethodDSays() {
    // a is new: 8 bits. b escapes from order 0 at 1/2, and is new: 9. a has 1/4 at order 0: 2.
    // The last b has 1/2 after a: 1.
    assertThat(bits("abab")).isCloseTo(8 + 9 + 2 + 1, within(1e-9));
  }

  @Test
  void aKnownTextMakesItsLikeCheaperAndOthersDearer() {
    PpmMethod.compress("abab", new IntIntHashMap(), known);
    // Order 0 has seen a twice and b once, since the last b was found at order 1.
    // So a has 1.5/3, and b after a has 1.5/2.
    assertThat(bits("ab")).isCloseTo(log2(2 * 4 / 3.0), within(1e-9));
    // The escape has 2/6.
    assertThat(bits("z")).isCloseTo(8 + log2(3), within(1e-9));
  }

  private static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
