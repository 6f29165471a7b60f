package dev.ductus.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fuzzer's targets under seeded damage, which needs no fuzzer. */
class MutationTest {
  private static final int TRIES = 1000;
  private static final List<String> PIECES =
      List.of(
          "",
          "-",
          "0",
          "9999999999",
          "1e999",
          "NaN",
          "null",
          "[]",
          "{}",
          "\"",
          ",",
          " ",
          "\n",
          "\0",
          "\u00FF");

  @ParameterizedTest
  @ValueSource(strings = {"tokenizer", "safetensors", "profile", "vectors"})
  void aDamagedFileParsesOrIsRefusedAsBadInput(String name, @TempDir Path scratch)
      throws IOException {
    Target target = Fuzz.target(name, scratch);
    List<byte[]> seeds = target.seeds();
    for (byte[] seed : seeds) {
      target.parse(seed);
    }
    Random random = new Random(11);
    int accepted = 0;
    for (int i = 0; i < TRIES; i++) {
      StringBuilder file = new StringBuilder(new String(seeds.get(i % seeds.size()), ISO_8859_1));
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        int at = random.nextInt(file.length());
        file.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
      }
      accepted += target.accepts(file.toString().getBytes(ISO_8859_1)) ? 1 : 0;
    }
    assertThat(accepted).as("both outcomes are reached").isStrictlyBetween(0, TRIES);
  }
}
