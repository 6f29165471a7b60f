package dev.ductus.cli;

import static dev.ductus.cli.DocumentCommandsTest.CLERK;
import static dev.ductus.cli.DocumentCommandsTest.LETTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.training.Parameters;
import dev.ductus.training.Schedule;
import dev.ductus.training.Torch;
import dev.ductus.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users keep files for years. Never change one of these: for a new version, add another. */
class StoredFormatsTest {
  private static final Path STORED = Path.of("src/test/resources/formats");

  private static JsonNode verify(Object... more) throws IOException {
    Object[] usual = {
      "verify",
      LETTER,
      "--classic",
      "--json",
      "--method",
      "burrows-delta",
      "--option=fallback=posts"
    };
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
  void aTrainedClassifierKeepsItsLabels() {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true))) {
      var classifier =
          kit.detector("classifier", Options.of("model", STORED.resolve("classifier-1")));
      Detection answer = classifier.detect(Document.of("Where is my tractor?"));
      assertThat(answer.score("vehicle").asDouble().orElseThrow()).isGreaterThan(0.6);
    }
  }

  @Test
  void aCheckpointEndsWhereItsRunWouldHave(@TempDir Path folder) throws IOException {
    Path file = Files.copy(STORED.resolve("checkpoint-1.safetensors"), folder.resolve("saved"));
    try (Parameters parameters = new Parameters(Settings.defaults().withThreads(1))) {
      var weights = parameters.zeros("w", 2);
      var target = parameters.torch().floats(new float[] {1, -2}, 2);
      List<Integer> steps = new ArrayList<>();
      Trainer.of(parameters, Schedule.of(10, 0.1))
          .checkpointing(file, "fixture")
          .run(
              step -> {
                steps.add(step);
                return weights.sub(target).square().sum();
              });
      assertThat(steps).containsExactly(6, 7, 8, 9);
      assertThat(Torch.array(weights))
          .containsExactly(new float[] {0.5443f, -0.5508f}, within(1e-4f));
    }
  }

  @Test
  void anExportedModelIsCheckedAgainstItsManifest(@TempDir Path folder) throws IOException {
    Files.copy(STORED.resolve("manifest-1.json"), folder.resolve("ductus-manifest.json"));
    for (String file : List.of("config.json", "model.safetensors", "vocab.txt")) {
      Files.copy(
          Path.of("../../engine/neural/src/test/resources/oracle/bert", file),
          folder.resolve(file));
    }
    assertThat(Cli.run("models", "check", folder).status()).isZero();
    Files.writeString(folder.resolve("vocab.txt"), "more\n", StandardOpenOption.APPEND);
    assertThat(Cli.run("models", "check", folder).err()).contains("vocab.txt", "altered");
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
