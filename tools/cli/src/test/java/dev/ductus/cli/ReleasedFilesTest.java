package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that the first release's commands wrote must still do all that they did. Never change one,
 * nor the corpus and the tiny bases that they name by hash: for a new version, add another.
 */
class ReleasedFilesTest {
  private static final Path STORED = Path.of("src/test/resources/formats");
  private static final Path CORPUS = Path.of("src/test/resources/corpus");
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String PLAIN = "the old baker sang near hills.";
  private static final String QUAINT = "ye old baker sang nigh hills.";

  private static Cli succeeded(Cli run) {
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run;
  }

  @ParameterizedTest
  @ValueSource(strings = {"profile-1.json", "profile-samples-1.json"})
  void aProfileLosesNothingWhenItIsSavedAgain(String name) throws IOException {
    String stored = Files.readString(STORED.resolve(name));
    assertThat(JSON.readTree(ProfileFile.write(ProfileFile.read(name, stored))))
        .isEqualTo(JSON.readTree(stored));
  }

  @ParameterizedTest
  @ValueSource(strings = {"authorship", "ppm"})
  void aProfileWithSamplesStandsForItsTexts(String method) throws IOException {
    assertThat(ratio(STORED.resolve("profile-samples-1.json"), method))
        .isCloseTo(ratio(CORPUS.resolve("known/formal"), method), within(1e-6));
  }

  private static double ratio(Path known, String method) throws IOException {
    Path text = CORPUS.resolve("questioned/formal.txt");
    Cli run =
        Cli.run(
            "verify",
            text,
            "--known",
            known,
            "--method",
            method,
            "--option=fallback=posts",
            "--classic",
            "--json");
    assertThat(succeeded(run).json().required("abstained").asBoolean()).isFalse();
    return run.json().required("log10Lr").asDouble();
  }

  @Test
  void aRecordedAttributionIsRunAgainAndWhatDiffersIsNamed() {
    assertThat(Cli.run("repeat", STORED.resolve("case-attribute-1.json")).out())
        .contains("Differs: options, typography", "Differs: models, authorship/calibration")
        .doesNotContain("Differs: inputs", ", author\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"encoder-neural-2", "encoder-paper-1"})
  void aTrainedEncoderGivesTheVectorThatItGave(String name) throws IOException {
    Path model = STORED.resolve(name);
    JsonNode vector =
        succeeded(Cli.run("embed", CORPUS.resolve("questioned/terse.txt"), "--model", model))
            .json();
    // Processors differ a little in their arithmetic on int8.
    assertThat(JSON.treeToValue(vector, float[].class))
        .containsExactly(
            JSON.readValue(model.resolve("terse-vector.json").toFile(), float[].class),
            within(0.02f));
  }

  @Test
  void aLearntStyleRewritesInBothDirections() {
    assertThat(rewrite(PLAIN, "--model", STORED.resolve("transfer-1"))).isEqualTo(QUAINT);
    assertThat(rewrite(QUAINT, "--model", STORED.resolve("transfer-1"), "--reverse"))
        .isEqualTo(PLAIN);
  }

  @Test
  void aRewriterRewrites() {
    assertThat(rewrite(PLAIN, "--model", STORED.resolve("rewriter-1"))).isEqualTo(QUAINT);
  }

  private static String rewrite(String text, Object... options) {
    Object[] usual = {"rewrite", "--offline", "--model-dir", STORED.resolve("store")};
    return succeeded(Cli.pipe(text, ObjectArrays.concat(usual, options, Object.class)))
        .out()
        .strip();
  }

  @Test
  void anInterruptedTransferGoesOn(@TempDir Path folder) throws IOException {
    Path stored = STORED.resolve("transfer-checkpoint-1");
    Files.copy(stored.resolve("checkpoint.safetensors"), folder.resolve("checkpoint.safetensors"));
    String command =
        ("train transfer --from %1$s/plain.txt --into %1$s/quaint.txt --model-dir %2$s --offline"
                + " --base sample/tiny-t5 --freeze 0 --lora 1 --learning-rate 0.01 --rounds 3"
                + " --threads 1 -o")
            .formatted(stored, STORED.resolve("store"));
    Cli run =
        Cli.run(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(folder)).toArray());
    assertThat(succeeded(run).err()).contains("Resuming after round 1", "Round 3");
  }
}
