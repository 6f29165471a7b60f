package dev.ductus.cli;

import static dev.ductus.cli.DocumentCommandsTest.CLERK;
import static dev.ductus.cli.DocumentCommandsTest.LETTER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.neural.tensor.Adapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Users keep files for years. Never change one of these: for a new version, add another. */
class StoredFormatsTest {
  private static final Path STORED = Path.of("src/test/resources/formats");

  private static JsonNode verify(Object... more) throws IOException {
    Object[] usual = {"verify", LETTER, "--classic", "--json", "--method", "burrows-delta"};
    Cli run = Cli.run(ObjectArrays.concat(usual, more, Object.class));
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().path("abstained").asBoolean()).isFalse();
    return run.json();
  }

  @Test
  void aProfileStandsForItsText() throws IOException {
    assertThat(verify("--known", STORED.resolve("profile-1.json")).path("log10Lr"))
        .isEqualTo(verify("--known", CLERK).path("log10Lr"));
  }

  @Test
  void aCalibrationBoundsTheRatio() throws IOException {
    JsonNode answer =
        verify("--calibration", STORED.resolve("calibration-1.json"), "--known", CLERK);
    assertThat(answer.at("/log10LrBounds/1").asDouble())
        .isPositive()
        .isGreaterThanOrEqualTo(answer.path("log10Lr").asDouble());
  }

  @Test
  void aCaseRecordIsRunAgain() throws IOException {
    JsonNode answer =
        Cli.run("repeat", STORED.resolve("case-1.json"), "--classic", "--json").json();
    assertThat(answer.at("/record/method").asText()).isEqualTo("burrows-delta");
    assertThat(answer.at("/record/results/0/file").asText()).endsWith("letter.txt");
  }

  @Test
  void anAdapterKeepsItsBaseAndNumbers() {
    Adapter adapter = Adapter.read(STORED.resolve("adapter-1.safetensors"));
    assertThat(adapter.base()).isEqualTo("tiny");
    assertThat(adapter.tensor("head").floats()).containsExactly(0.5f, -2f);
  }

  @Test
  void aTrainedEncoderTellsStylesApart() throws IOException {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      var encoder = kit.encoder("habits", Options.of("model", STORED.resolve("encoder-2")));
      var clerk =
          Files.readAllLines(CLERK).stream()
              .filter(line -> !line.isBlank())
              .map(Document::of)
              .map(encoder::encode)
              .toList();
      var chatter =
          encoder.encode(Document.of("lol i dont know!! its sooo good, u should try it :)"));
      assertThat(clerk.get(0).cosine(clerk.get(1))).isGreaterThan(clerk.get(0).cosine(chatter));
    }
  }
}
